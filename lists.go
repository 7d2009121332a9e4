package zermelo

import "slices"

func first[T any](items []T, limit int) []T { return items[:min(len(items), limit)] }

// each never returns nil, so that in JSON a list of nothing is [].
func each[Item, Described any](items []Item, describe func(Item) Described) []Described {
	list := make([]Described, len(items))
	for i, item := range items {
		list[i] = describe(item)
	}
	return list
}

// clones keeps a caller who changes an answer from changing its text, or another part of it.
func clones[T any](lists [][]T) [][]T {
	if lists == nil {
		return nil
	}
	return each(lists, slices.Clone)
}
