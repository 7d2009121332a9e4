//go:build !purego

#include "textflag.h"

// The shuffle that reverses eight values.
DATA reverse<>+0(SB)/8, $0x09080b0a0d0c0f0e
DATA reverse<>+8(SB)/8, $0x0100030205040706
GLOBL reverse<>(SB), RODATA|NOPTR, $16

// func firstPairAVX2(small, large []value, v value) int
// It takes 32 pairs a step, and needs at least that many.
TEXT ·firstPairAVX2(SB), NOSPLIT, $0-64
	MOVQ           small_base+0(FP), SI
	MOVQ           small_len+8(FP), CX
	MOVQ           large_base+24(FP), R8
	MOVWLZX        v+48(FP), AX
	VMOVD          AX, X0
	VPBROADCASTW   X0, Y0
	VBROADCASTI128 reverse<>(SB), Y1
	LEAQ           -32(CX), DX           // where the last step starts
	LEAQ           (R8)(DX*2), DI        // the mirror image of this step
	XORQ           AX, AX                // where this step starts

step:
	VPERMQ    $0x4e, 32(DI), Y2
	VPERMQ    $0x4e, (DI), Y3
	VPSHUFB   Y1, Y2, Y2
	VPSHUFB   Y1, Y3, Y3
	VPXOR     (SI)(AX*2), Y2, Y2
	VPXOR     32(SI)(AX*2), Y3, Y3
	VPCMPEQW  Y0, Y2, Y2
	VPCMPEQW  Y0, Y3, Y3
	VPOR      Y2, Y3, Y4
	VPMOVMSKB Y4, BX
	TESTL     BX, BX
	JNZ       found
	ADDQ      $32, AX
	SUBQ      $64, DI
	CMPQ      AX, DX
	JLE       step
	CMPQ      AX, CX
	JEQ       done

	// A last step overlaps the one before it.
	MOVQ DX, AX
	MOVQ R8, DI
	JMP  step

found:
	VPMOVMSKB Y2, BX
	VPMOVMSKB Y3, DX
	SHLQ      $32, DX
	ORQ       DX, BX
	BSFQ      BX, BX
	SHRQ      $1, BX
	ADDQ      BX, AX

done:
	VZEROUPPER
	MOVQ AX, ret+56(FP)
	RET
