// Command plainmex is the baseline for the periods of octal games. It takes the
// mex over every move, for just the heaps that the periodicity theorem needs to
// confirm a period that it is told:
//
//	plainmex CODE PREPERIOD PERIOD
package main

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func main() {
	log.SetFlags(0)
	const usage = "usage: plainmex CODE PREPERIOD PERIOD, such as plainmex 0.77 71 12"
	if len(os.Args) != 4 || !regexp.MustCompile(`^[04]\.[0-7]+$`).MatchString(os.Args[1]) {
		log.Fatal(usage)
	}
	digits := strings.Replace(os.Args[1], ".", "", 1)
	start, err := strconv.Atoi(os.Args[2])
	if err != nil || start < 0 {
		log.Fatal(usage)
	}
	period, err := strconv.Atoi(os.Args[3])
	if err != nil || period < 1 {
		log.Fatal(usage)
	}
	g := values(digits, 2*max(start, 1)+2*period+len(digits)-1)
	if !slices.Equal(g[start:len(g)-period], g[start+period:]) {
		log.Fatalf("plainmex: the values do not have period %d from heap %d", period, start)
	}
	fmt.Printf("period %d from heap %d, proved by %d heaps\n", period, start, len(g))
}

// values returns the Grundy values of count heaps. The digit at i is for taking i coins.
func values(digits string, count int) []uint16 {
	g := make([]uint16, count)
	var isOption [1 << 16]bool
	width := 1 // a power of two above every value
	for n := 1; n < count; n++ {
		clear(isOption[:width])
		for take, digit := range digits {
			left := n - take
			if digit&1 != 0 && left == 0 || digit&2 != 0 && left > 0 {
				isOption[g[left]] = true
			}
			if digit&4 != 0 {
				for a, b := 1, left-1; a <= b; a, b = a+1, b-1 {
					isOption[g[a]^g[b]] = true
				}
			}
		}
		mex := slices.Index(isOption[:], false)
		if mex < 0 {
			log.Fatalf("plainmex: the value of heap %d passes 16 bits", n)
		}
		g[n] = uint16(mex)
		if mex == width {
			width *= 2
		}
	}
	return g
}
