package ir

import "slices"

// Analyze drops unreachable blocks, and finds the predecessors and dominators
// of the rest. It returns the blocks in depth-first order, where each comes
// after those that dominate it.
func (f *Func) Analyze() []*Block {
	for _, b := range f.Blocks {
		b.Index = -1
		b.Preds = nil
		b.Children = nil
		b.Idom = nil
	}
	var order []*Block
	var parents []int
	var visit func(b *Block, parent int)
	visit = func(b *Block, parent int) {
		b.Index = len(order)
		order = append(order, b)
		parents = append(parents, parent)
		for _, edge := range b.Succs {
			edge.To.Preds = append(edge.To.Preds, b)
			if edge.To.Index < 0 {
				visit(edge.To, b.Index)
			}
		}
	}
	visit(f.Blocks[0], 0)
	f.Blocks = slices.DeleteFunc(f.Blocks, func(b *Block) bool { return b.Index < 0 })

	for i, idom := range dominators(order, parents)[1:] {
		order[i+1].Idom = order[idom]
		order[idom].Children = append(order[idom].Children, order[i+1])
	}
	order[0].number(0)
	return order
}

// dominators is the algorithm Semi-NCA, which LLVM uses. The simpler iterative
// one is quadratic on the long chains of branches that generated code has.
func dominators(order []*Block, parents []int) []int {
	n := len(order)
	semi := make([]int, n)
	best := make([]int, n)
	for v := range n {
		semi[v] = v
		best[v] = v
	}
	ancestors := slices.Clone(parents)
	linked := n // the vertices from linked up are in the forest
	var eval func(v int) int
	eval = func(v int) int {
		if up := ancestors[v]; v >= linked && up >= linked {
			if u := eval(up); semi[u] < semi[best[v]] {
				best[v] = u
			}
			ancestors[v] = ancestors[up]
		}
		return best[v]
	}
	for w := n - 1; w > 0; w-- {
		for _, pred := range order[w].Preds {
			semi[w] = min(semi[w], semi[eval(pred.Index)])
		}
		linked = w
	}
	idom := slices.Clone(parents)
	for w := 1; w < n; w++ {
		for idom[w] > semi[w] {
			idom[w] = idom[idom[w]]
		}
	}
	return idom
}

func (b *Block) number(next int) int {
	b.enter = next
	b.leave = next + 1
	for _, child := range b.Children {
		b.leave = child.number(b.leave)
	}
	return b.leave
}

// Dominates reports whether every path to other goes through b, or ends there.
func (b *Block) Dominates(other *Block) bool { return b.enter <= other.enter && other.enter < b.leave }

// Between returns the blocks from which control can reach one of ends without
// passing through start, with those ends. It stops and reports false past limit.
func Between(start *Block, ends []*Block, limit int) (blocks []*Block, ok bool) {
	isSeen := map[*Block]bool{start: true}
	for next := 0; ; next++ {
		for _, b := range ends {
			if !isSeen[b] {
				isSeen[b] = true
				blocks = append(blocks, b)
				if len(blocks) > limit {
					return blocks, false
				}
			}
		}
		if next == len(blocks) {
			return blocks, true
		}
		ends = blocks[next].Preds
	}
}

// SplitCriticalEdges puts a block, at the end of the list, on each edge whose
// source has several successors and whose target has several predecessors.
func (f *Func) SplitCriticalEdges() {
	entries := make(map[*Block]int)
	for _, b := range f.Blocks {
		for _, edge := range b.Succs {
			entries[edge.To]++
		}
	}
	for _, b := range f.Blocks {
		for i, edge := range b.Succs {
			if len(b.Succs) > 1 && entries[edge.To] > 1 {
				middle := new(Block)
				middle.EndWithJump(edge.To)
				b.Succs[i].To = middle
				f.Blocks = append(f.Blocks, middle)
			}
		}
	}
}
