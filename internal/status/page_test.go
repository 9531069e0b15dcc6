package status_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/status"
	"github.com/paramcat/paramcat/internal/testenv"
)

// The module in the folder browser tries the same page in Chromium.
func TestPageContent(t *testing.T) {
	p, err := project.Open(t.Context(), project.Inputs{Config: "testdata/paramcat.toml"})
	testenv.Must(t, err)
	content, err := status.New(p, p.Languages, false).HTML(p.Check(t.Context()))
	testenv.Must(t, err)
	if strings.Contains(content, testenv.Root()) || strings.Contains(content, "http") {
		t.Errorf("the page names a folder of this machine, or a host:\n%s", content)
	}
	for _, want := range []string{
		"&lt;", "no translation yet", "The German team", "params.def:1", "locales/de.po:7", "A share of the time.",
		"<del>second</del> <ins>next</ins>", "default 2, minimum 0", `<bdi dir="ltr"><span>-fno-inline</span></bdi>`,
		"Ask the team first.", "for 0, 2, 3, …", "{count} Dateien", `id="de/value:FILE{S}"`, `id="de/value:FILES"`,
		`id="de/range"`, `id="de/message:range"`, "this form is missing", "for 0, 5, 6, …", "<del>documents</del> <ins>files</ins>", "سطر &#34;أول&#34;",
	} {
		if !strings.Contains(content, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if strings.Contains(content, "<img") {
		t.Error("a translation has become markup")
	}
	if count := strings.Count(content, "the number 90 has become 80"); count != 1 {
		t.Errorf("a finding is there %d times", count)
	}
}
