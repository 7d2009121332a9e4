package connect4

import "math/bits"

func (b *board[L]) promise(n *node, move uint64) int32 {
	free := n.free ^ move
	made := threats[L](n.mine|move) & free &^ (n.theirThreats << 1)
	playable := b.playable(free)
	return int32(30*count(made)+40*count(made&playable)+20*count(made&(playable<<1))) + b.lines[bits.TrailingZeros64(move)&63]
}
