package harvest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/helptext"
)

// keysOf returns a row's spellings: all of them, and then only the long ones, since a translator may drop or mistype a letter.
func keysOf(row helptext.Block) []string {
	long := slices.DeleteFunc(strings.Fields(row.Flags()), func(flag string) bool { return !strings.HasPrefix(flag, "--") })
	if len(long) == 0 {
		return []string{row.Flags()}
	}
	return []string{row.Flags(), "only " + strings.Join(long, " ")}
}

func byKeys(rows []helptext.Block) map[string][]helptext.Block {
	found := make(map[string][]helptext.Block)
	for _, row := range rows {
		for _, key := range keysOf(row) {
			found[key] = append(found[key], row)
		}
	}
	return found
}

// partnerOf finds the one translated row that is spelt as an English one is.
func partnerOf(row helptext.Block, english, translated map[string][]helptext.Block) (partner helptext.Block, found bool) {
	for _, key := range keysOf(row) {
		if partners := translated[key]; len(partners) == 1 && len(english[key]) == 1 {
			partner = withWholeHelp(partners[0], row)
			return partner, partner.Text != "" && !hasSwallowed(partner, row)
		}
	}
	return partner, false
}

// withWholeHelp gives back a first word that looked like a value, if the English has none.
func withWholeHelp(partner, row helptext.Block) helptext.Block {
	last := partner.Terms[len(partner.Terms)-1]
	if row.IsSwitch(row.Flags()) && last.Joint == helptext.Space {
		partner.Text = helptext.Unwrap(last.Value + "\n" + partner.Text)
	}
	return partner
}

// otherOption matches a long option, or one that has lost a dash and follows a short one.
var otherOption = regexp.MustCompile(`(?:--|-\w,? -)(\w[\w-]+)`)

// hasSwallowed reports whether a translation runs on into another row, whose start was garbled.
// That row need not be in the entry, so the sign is an option that the English lacks.
func hasSwallowed(partner, row helptext.Block) bool {
	english := row.Flags() + " " + row.Text
	return slices.ContainsFunc(otherOption.FindAllStringSubmatch(partner.Text, -1), func(match []string) bool {
		return !strings.Contains(english, match[1])
	})
}
