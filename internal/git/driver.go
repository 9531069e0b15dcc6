package git

import (
	"context"
	"regexp"
	"slices"
	"strings"
)

// Attribute makes git merge a file with paramcat.
const Attribute = "merge=paramcat"

// Register makes a shell command the clone's merge driver, and reports whether
// that changed git's configuration.
func Register(ctx context.Context, top, paramcat string) (changed bool, err error) {
	// The paths are absolute, since "go -C" runs paramcat in another folder. If
	// paramcat fails, the file gets both sides' lines and counts as a conflict.
	driver := paramcat + ` merge "$PWD"/%B --base "$PWD"/%O --into "$PWD"/%A || { git merge-file %A %O %B; false; }`
	stored, _ := run(ctx, top, "config", "--local", "--get-regexp", `^merge\.paramcat\.`) // git config fails if no key matches
	for _, setting := range []struct{ key, value string }{
		{"merge.paramcat.driver", driver},
		// Without this setting, git runs the driver on the ancestors of a criss-cross merge too.
		// The text that the driver keeps becomes the base, so the text that it rejected wins.
		{"merge.paramcat.recursive", "binary"},
	} {
		if slices.Contains(strings.Split(stored, "\n"), setting.key+" "+setting.value) {
			continue
		}
		if _, err := run(ctx, top, "config", "--local", "--replace-all", setting.key, setting.value); err != nil {
			return changed, err
		}
		changed = true
	}
	return changed, nil
}

// QuoteWord returns text as one word of a driver's command, which git fills in
// and then gives to a shell.
func QuoteWord(text string) string {
	return "'" + strings.NewReplacer("'", `'\''`, "%", "%%").Replace(text) + "'"
}

var globMarks = regexp.MustCompile(`[][*?\\]`)

// Pattern returns the pattern of a .gitattributes for the paths that have any
// name between a prefix and a suffix.
func Pattern(prefix, suffix string) string {
	escape := func(text string) string {
		return strings.ReplaceAll(globMarks.ReplaceAllString(text, `\$0`), " ", "[[:space:]]")
	}
	return "/" + escape(prefix) + "*" + escape(suffix)
}

// WithAttribute returns the content of a .gitattributes that gives a pattern [Attribute].
func WithAttribute(content, pattern string) string {
	for line := range strings.Lines(strings.TrimPrefix(content, "\uFEFF")) {
		words := strings.Fields(line)
		if slices.Contains(words, Attribute) && (words[0] == pattern || "/"+words[0] == pattern) {
			return content
		}
	}
	newline := "\n"
	if strings.Contains(content, "\r\n") {
		newline = "\r\n"
	}
	if content != "" && !strings.HasSuffix(content, "\n") {
		content += newline
	}
	return content + pattern + " " + Attribute + newline
}
