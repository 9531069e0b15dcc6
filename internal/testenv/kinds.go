package testenv

import (
	"testing"

	"github.com/paramcat/paramcat/catalog"
)

// RequireEveryKind fails if a table lacks the row for a kind of option.
func RequireEveryKind[Row any](tb testing.TB, table map[catalog.KindName]Row) {
	tb.Helper()
	for _, kind := range catalog.Kinds() {
		if _, found := table[kind.Name()]; !found {
			tb.Errorf("the table has no row for the kind %s", kind.Name())
		}
	}
}
