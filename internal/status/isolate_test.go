package status

import (
	"strings"
	"testing"
)

func TestWhatUsersTypeIsIsolatedWhole(t *testing.T) {
	for _, want := range []string{
		"אחד «-fsanitize=<kind>» שני",
		"אחד «C++», שני",
		"אחד «/etc/foo.conf».",
		"«$HOME» שני",
		"אחד «main()».",
		"אחד (שני «main()»).",
		"(«--all» שני)",
		"אחד «'{name}'»: שני",
		"אחד «--param max-depth=3» שני",
		"ב-«FILE» שני",
		"אחד - שני",
	} {
		var got strings.Builder
		for _, r := range runsOf(strings.NewReplacer("«", "", "»", "").Replace(want), "he") {
			got.WriteString(r.Text)
			if r.Words != nil {
				got.WriteString("«" + strings.Join(r.Words, " ") + "»")
			}
		}
		if got.String() != want {
			t.Errorf("got %s, want %s", got.String(), want)
		}
	}
}
