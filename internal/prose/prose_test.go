package prose_test

import (
	"testing"

	"github.com/paramcat/paramcat/internal/prose"
)

func TestGist(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"The limit.", "the  limit", true},
		{"The\n\tlimit .", "The limit", true},
		{"The limit.", "The Limit.", false},
		{"The limit...", "The limit", false},
		{"L1 cache", "L3 cache", false},
		{"a\u00A0b", "a b", false},
	} {
		if same := prose.Gist(c.a) == prose.Gist(c.b); same != c.same {
			t.Errorf("%q and %q: same gist is %t", c.a, c.b, same)
		}
	}
}
