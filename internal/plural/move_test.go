package plural_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/testenv"
)

const (
	latvian         = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2;"
	zeroFirst       = "nplurals=3; plural=n == 0 ? 0 : n%10==1 && n%100!=11 ? 1 : 2;"
	zeroWithTens    = "nplurals=3; plural=n%10==0 || n%100>=11 && n%100<=19 ? 0 : n%10==1 && n%100!=11 ? 1 : 2;"
	czech           = "nplurals=3; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 2;"
	czechFractions  = "nplurals=4; plural=n == 1 && n % 1 == 0 ? 0 : n >= 2 && n <= 4 && n % 1 == 0 ? 1 : n % 1 != 0 ? 2 : 3;"
	french          = "nplurals=2; plural=n > 1;"
	frenchMillions  = "nplurals=3; plural=n == 0 || n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;"
	withoutAnyForms = "nplurals=1; plural=0;"
)

func TestFormsMoveByTheirCounts(t *testing.T) {
	for _, c := range []struct {
		from, to, forms, want string
		isExact               bool
	}{
		{zeroFirst, latvian, "zero/one/other", "one/other/zero", true},
		{zeroWithTens, latvian, "zero/one/other", "one/other/zero", false},
		{czechFractions, czech, "one/few/fraction/other", "one/few/other", true},
		{czech, czechFractions, "one/few/other", "one/few//other", true},
		{czechFractions, czechFractions, "one/few/fraction/other", "one/few/fraction/other", true},
		{frenchMillions, french, "one/millions/other", "one/other", false},
		{frenchMillions, french, "one/other/other", "one/other", true},
		{french, frenchMillions, "one/other", "one/other/other", true},
		{plural.English, french, "one/other", "one/other", false},
		{withoutAnyForms, plural.English, "all", "all/all", true},
		{plural.English, withoutAnyForms, "one/other", "other", false},
		{plural.English, plural.English, "one/other/more", "one/other", false},
		{czech, czech, "one/few", "one/few/", true},
	} {
		from, errFrom := plural.Parse(c.from)
		to, errTo := plural.Parse(c.to)
		testenv.Must(t, errFrom, errTo)
		moved, isExact := from.MoveTo(to).Apply(strings.Split(c.forms, "/"))
		if got := strings.Join(moved, "/"); got != c.want || isExact != c.isExact {
			t.Errorf("%s from %s to %s: got %s and %v", c.forms, c.from, c.to, got, isExact)
		}
	}
}

func TestAFormMayLackItsCountWhereMsgfmtAllowsIt(t *testing.T) {
	msgfmt := testenv.Tool(t, "msgfmt")
	for _, header := range []string{
		latvian, zeroFirst, czech, czechFractions, french, frenchMillions, withoutAnyForms,
		"nplurals=2; plural=n > 3;", "nplurals=2; plural=n > 4;",
	} {
		rule, err := plural.Parse(header)
		testenv.Must(t, err)
		for form := range rule.Forms {
			content := fmt.Sprintf("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: %s\\n\"\n\n", header)
			content += "#, python-brace-format\nmsgid \"{count}\"\nmsgid_plural \"{count}s\"\n"
			for i := range rule.Forms {
				content += fmt.Sprintf("msgstr[%d] \"{count}\"\n", i)
			}
			cmd := exec.CommandContext(t.Context(), msgfmt, "-c", "-o", "-", "-")
			cmd.Stdin = strings.NewReader(strings.Replace(content, fmt.Sprintf(`[%d] "{count}"`, form), fmt.Sprintf(`[%d] "some"`, form), 1))
			if refusal := cmd.Run(); (refusal != nil) != rule.NeedsCount(form) {
				t.Errorf("form %d of %s: msgfmt gives %v", form, header, refusal)
			}
		}
	}
}
