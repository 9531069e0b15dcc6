package gen_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
)

// Each program prints the message for many counts, in each language that its arguments name.
const (
	goCounter = `package main

import (
	"fmt"
	"os"

	"example/params"
)

func main() {
	for _, name := range os.Args[1:] {
		for i := 0; i < 1200; i++ {
			fmt.Println(params.MsgFound(params.ParseLanguage(name), i+i/1101*i*1000000, "f"))
		}
	}
}
`
	cCounter = `#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include "params.h"

int main(int argc, char **argv)
{
    for (int arg = 1; arg < argc; arg++) {
        setenv("LANGUAGE", argv[arg], 1);
        setlocale(LC_ALL, "C");
        setlocale(LC_ALL, "C.UTF-8");
        bindtextdomain(argv[arg], "mo");
        for (int i = 0; i < 1200; i++) {
            int n = i + i / 1101 * i * 1000000;
#ifdef GETTEXT
            printf("%.7s %d f", dngettext(argv[arg], "{count} match in {file}", "{count} matches in {file}", n), n);
#else
            params_msg_found(stdout, argv[arg], n, "f");
#endif
            putchar('\n');
        }
    }
}
`
)

func installedRules(t *testing.T) map[string]*plural.Rule {
	t.Helper()
	rules := make(map[string]*plural.Rule)
	headers := []string{"nplurals=3; plural=!n + (n > 2 ? n % 2 : 1 - 1) * (n >= 0);", "nplurals=2; plural=n - 1 < 5 == (n / 3 % 2 && 1);"}
	paths, _ := filepath.Glob("/usr/share/locale/*/LC_MESSAGES/*.mo") // the pattern is good
	for _, path := range paths {
		if text := testenv.Read(t, path); strings.Contains(text, "\nPlural-Forms:") {
			_, rest, _ := strings.Cut(text, "\nPlural-Forms:")
			header, _, _ := strings.Cut(rest, "\n")
			headers = append(headers, strings.Clone(header))
		}
	}
	for _, header := range headers {
		if rule, err := plural.Parse(header); err == nil {
			rules[strings.Join(strings.Fields(header), "")] = rule
		}
	}
	return rules
}

func TestPluralsAreChosenAsByGettext(t *testing.T) {
	t.Parallel()
	rules := installedRules(t)
	project := `DEFPLURAL (MSG_FOUND, "{count} match in {file}", "{count} matches in {file}")`
	var names []string
	for i, header := range slices.Sorted(maps.Keys(rules)) {
		names = append(names, fmt.Sprintf("de_%c%c", 'A'+i/26, 'A'+i%26))
		project += fmt.Sprintf("\n-- locales/%s.po\nmsgid \"\"\nmsgstr \"Content-Type: %s\\nPlural-Forms: %s\\n\"\n", names[i], po.UTF8ContentType, header)
		project += "msgid \"{count} match in {file}\"\nmsgid_plural \"{count} matches in {file}\"\n"
		for form := range rules[header].Forms {
			project += fmt.Sprintf("msgstr[%d] \"form %02[1]d {count} {file}\"\n", form)
		}
	}
	t.Logf("%d rules", len(names))
	b := generateLeast(t, t.TempDir(), project)
	b.requireFormatted(t)
	testenv.Write(t, b.dir, "go.mod", "module example\n\ngo 1.21\n")
	testenv.Write(t, b.dir, "main.go", goCounter)
	got := testenv.Run(t, b.dir, "go", append([]string{"run", "."}, names...)...)
	if !strings.HasPrefix(got, "form 0") {
		t.Fatalf("Go prints %.100q", got)
	}
	testenv.Write(t, b.dir, "c/main.c", cCounter)
	for _, name := range names {
		mo := testenv.Write(t, b.dir, "mo/"+name+"/LC_MESSAGES/"+name+".mo", "")
		testenv.Run(t, b.dir, "msgfmt", "-o", mo, "locales/"+name+".po")
	}
	for _, macro := range []string{"-DGENERATED", "-DGETTEXT"} {
		testenv.Run(t, b.dir, "gcc", macro, "-Wall", "-Wextra", "-Werror", "c/main.c", "c/params.c", "-o", "counter.exe")
		if testenv.Run(t, b.dir, filepath.Join(b.dir, "counter.exe"), names...) != got {
			t.Errorf("Go differs from C with %s", macro)
		}
	}
}
