package git

import (
	"context"
	"errors"
	"regexp"
	"strings"
)

// DriverName is the value of the merge attribute that makes git merge a file with paramcat.
const DriverName = "paramcat"

// Drivers returns the merge attribute of each of some files that has one.
func Drivers(ctx context.Context, top string, paths []string) ([]string, error) {
	listing, err := run(ctx, top, append([]string{"check-attr", "-z", "merge", "--"}, paths...)...)
	var drivers []string
	for fields := strings.Split(listing, "\x00"); len(fields) >= 3; fields = fields[3:] {
		if value := fields[2]; value != "unspecified" {
			drivers = append(drivers, value)
		}
	}
	return drivers, err
}

// The paths are absolute, since "go -C" runs paramcat in another folder. If
// paramcat fails, the file gets both sides' lines and counts as a conflict.
const driverArguments = ` merge "$PWD"/%B --base "$PWD"/%O --into "$PWD"/%A || { git merge-file %A %O %B; false; }`

// Register makes a shell command the clone's merge driver, and reports whether
// that changed git's configuration. It leaves a driver that someone wrote by hand.
func Register(ctx context.Context, top, paramcat string) (changed bool, err error) {
	listing, _ := run(ctx, top, "config", "--get-regexp", `^merge\.paramcat\.`) // git config fails if no key matches
	stored := make(map[string]string)
	for line := range strings.SplitSeq(listing, "\n") {
		key, value, _ := strings.Cut(line, " ")
		stored[key] = value
	}
	driver := stored["merge.paramcat.driver"]
	switch {
	case driver == "" && paramcat == "":
		return false, errors.New("this paramcat was built for one run; install it, or add it to go.mod as a tool")
	case driver == "" || paramcat != "" && strings.HasSuffix(driver, driverArguments):
		driver = paramcat + driverArguments
	}
	for _, setting := range []struct{ key, value string }{
		{"merge.paramcat.driver", driver},
		// Without this setting, git runs the driver on the ancestors of a criss-cross merge too.
		// The text that the driver keeps becomes the base, so the text that it rejected wins.
		{"merge.paramcat.recursive", "binary"},
	} {
		if stored[setting.key] == setting.value {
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

// WithAttribute returns the content of a .gitattributes that gives a pattern the driver.
func WithAttribute(content, pattern string) string {
	newline := "\n"
	if strings.Contains(content, "\r\n") {
		newline = "\r\n"
	}
	if content != "" && !strings.HasSuffix(content, "\n") {
		content += newline
	}
	return content + pattern + " merge=" + DriverName + newline
}
