package plural

import (
	"cmp"
	"slices"
)

// A Move takes forms from the order of one rule to that of another, by the counts that select them.
type Move struct {
	from *Rule
	// sources has, for each new form, the old forms that its counts selected, the commonest first.
	sources [][]int
}

// MoveTo returns the move to another rule.
func (r *Rule) MoveTo(to *Rule) Move {
	shared := make([][MaxForms]int, to.Forms)
	for _, n := range slices.Concat(r.samples, to.samples[sampleSize:]) {
		old := r.Form(n)
		next := to.Form(n)
		if old < uint64(r.Forms) && next < uint64(to.Forms) {
			shared[next][old]++
		}
	}
	m := Move{r, make([][]int, to.Forms)}
	for form, counts := range shared {
		for old, count := range counts {
			// A form for fractions has no counts to go by, so it keeps its number.
			isForFractions := old == form && old < r.Forms && !r.Selects(old) && !to.Selects(form)
			if count > 0 || isForFractions {
				m.sources[form] = append(m.sources[form], old)
			}
		}
		// French says of 0 what English says of 1, so a tie goes to the earlier form.
		slices.SortStableFunc(m.sources[form], func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
	}
	return m
}

// ChangesNothing reports whether the two rules number their forms alike.
func (m Move) ChangesNothing() bool {
	for form, sources := range m.sources {
		if !slices.Equal(sources, []int{form}) {
			return false
		}
	}
	return len(m.sources) == m.from.Forms
}

// Apply returns the forms in their new order, and whether every count keeps its text.
// Where a form's counts had several texts, it gets the commonest.
func (m Move) Apply(forms []string) (moved []string, isExact bool) {
	padded := make([]string, m.from.Forms)
	surplus := forms[copy(padded, forms):]
	isExact = cmp.Or(surplus...) == "" // more forms than the rule has were written for some other rule
	moved = make([]string, len(m.sources))
	for form, sources := range m.sources {
		for _, old := range sources {
			moved[form] = cmp.Or(moved[form], padded[old])
			isExact = isExact && padded[old] == padded[sources[0]]
		}
	}
	return moved, isExact
}
