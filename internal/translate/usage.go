package translate

import "strings"

// GCC's help may start with a usage and a tab, as in "-falign=N<TAB>Align to N."
// paramcat shows the usage by itself, so only the rest is matched and kept.

// withoutUsage drops the usage from English help.
func withoutUsage(help string) string {
	_, text, found := strings.Cut(help, "\t")
	if !found || text == "" || !strings.HasPrefix(help, "-") {
		return help
	}
	return text
}

// afterTab drops the usage from a translation of English that has one. A tab on
// a later line is only indentation.
func afterTab(text string) string {
	usage, rest, found := strings.Cut(text, "\t")
	if !found || strings.Contains(usage, "\n") || strings.TrimSpace(rest) == "" {
		return text
	}
	return rest
}

// withoutAddedUsage drops a usage that a translator put before a tab, which
// happens even where the English has none.
func withoutAddedUsage(text string) string {
	const longest = 2 // words, as in "--param name=value"
	usage, _, _ := strings.Cut(text, "\t")
	if strings.HasPrefix(usage, "--param") && len(strings.Fields(usage)) <= longest {
		return afterTab(text)
	}
	return text
}

// fitEdges makes text start and end with a newline just when the English does,
// since msgfmt refuses a file where they differ.
func fitEdges(text, english string) string {
	if strings.Trim(text, "\n") == "" {
		return ""
	}
	switch {
	case !strings.HasPrefix(english, "\n"):
		text = strings.TrimLeft(text, "\n")
	case !strings.HasPrefix(text, "\n"):
		text = "\n" + text
	}
	switch {
	case !strings.HasSuffix(english, "\n"):
		text = strings.TrimRight(text, "\n")
	case !strings.HasSuffix(text, "\n"):
		text += "\n"
	}
	return text
}
