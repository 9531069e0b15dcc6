package git_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/git"
	"github.com/paramcat/paramcat/internal/testenv"
)

func TestGitGivesTheAttributeToJustTheLanguages(t *testing.T) {
	for _, c := range []struct{ before, prefix, suffix, language, other string }{
		{"", "", ".po", "de.po", "more/de.po"},
		{"*.c text", "", "/params.po", "de/params.po", "de/other.po"},
		{"*.c text\r\n", "my [own] ", ".po", "my [own] de.po", "my o de.po"},
	} {
		dir := t.TempDir()
		testenv.Run(t, dir, "git", "init", "-q")
		pattern := git.Pattern(c.prefix, c.suffix)
		content := git.WithAttribute(c.before, pattern)
		testenv.Write(t, dir, ".gitattributes", content)
		want := c.language + ": merge: paramcat\n" + c.other + ": merge: unspecified\n"
		if got := testenv.Run(t, dir, "git", "check-attr", "merge", c.language, c.other); got != want {
			t.Errorf("with %q, git says\n%s", content, got)
		}
		if !strings.HasPrefix(content, c.before) {
			t.Errorf("%q does not keep %q", content, c.before)
		}
	}
}
