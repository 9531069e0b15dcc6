package status_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/status"
	"github.com/paramcat/paramcat/internal/testenv"
)

const markup = `<img src=x onerror=alert(1)></dd><script>document.title='x'</script>`

func page(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	testenv.Write(t, dir, "params.def", `DEFPARAM(A, "alpha", "At most 90.", 1) DEFPARAM(B, "beta", "The next limit.", 2) DEFPARAM(C, "gamma", "Third.", 3)`)
	testenv.Write(t, dir, "locales/ar.po", "msgid \"Third.\"\nmsgstr \""+markup+"\"\n")
	testenv.Write(t, dir, "locales/de.po", `# Credit: The German team
msgid "At most 90."
msgstr "Höchstens 80."

#, fuzzy
#| msgid "The second limit."
msgid "The next limit."
msgstr "Zweite."
`)
	p, err := project.Open(t.Context(), project.Inputs{Config: testenv.Write(t, dir, "paramcat.toml", `sources = ["params.def"]`)})
	testenv.Must(t, err)
	content, err := status.New(p, p.Languages, false).HTML(p.Check())
	if testenv.Must(t, err); strings.Contains(content, dir) || strings.Contains(content, "http") {
		t.Errorf("the page names a folder of this machine, or a host:\n%s", content)
	}
	return content
}

func TestPageContent(t *testing.T) {
	content := page(t)
	for _, want := range []string{
		`lang="ar" dir="rtl">&lt;img`, "no translation yet", "The German team", "params.def:1", "locales/de.po:2",
		"<del>second</del> <ins>next</ins>", "the number 90 has become 80", "default 2, minimum 0",
	} {
		if !strings.Contains(content, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestPageInChromium(t *testing.T) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Tool(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WSURLReadTimeout(time.Minute))
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	defer release()
	browser, closeBrowser := chromedp.NewContext(allocator)
	defer closeBrowser()
	url := "file://" + filepath.ToSlash(testenv.Write(t, t.TempDir(), "index.html", page(t)))

	const shown = `[...document.querySelectorAll("article:has(h3 code)")].filter(e => e.checkVisibility()).map(e => e.id).join(" ")`
	const background = `getComputedStyle(document.body).backgroundColor`
	keys := chromedp.KeyEvent
	dark := func(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
		})
		return chromedp.Void{}, err
	}
	for _, step := range []struct {
		name             string
		action           chromedp.Action[chromedp.Void]
		expression, want string
	}{
		{"open", chromedp.Navigate(url), shown, "ar/alpha ar/beta ar/gamma"},
		{"markup stays text", keys(""), `document.querySelector(".translation").textContent`, markup},
		{"nothing is fetched", keys(""), `String(performance.getEntriesByType("resource").length)`, "0"},
		{"follow a link", keys("\t\t" + kb.Enter), shown, "de/alpha de/beta de/gamma"},
		{"search, without accents", keys("/" + kb.Backspace + "hochst"), shown, "de/alpha"}, // chromedp types the slash regardless
		{"clear", keys(strings.Repeat(kb.Backspace, 6)), shown, "de/alpha de/beta de/gamma"},
		{"filter", chromedp.SendKeys(chromedp.CSS("#state"), kb.ArrowDown+kb.ArrowDown), shown, "de/beta"},
		{"phone", chromedp.EmulateViewport(320, 640), `String(document.documentElement.scrollWidth <= 320)`, "true"},
		{"light", keys(""), background, "rgb(255, 255, 255)"},
		{"dark", dark, background, "rgb(20, 24, 29)"},
	} {
		testenv.Must(t, chromedp.Do(browser, step.action))
		if _, err := chromedp.Run(browser, chromedp.Poll[bool](step.expression+" === `"+step.want+"`")); err != nil {
			got, _ := chromedp.Run(browser, chromedp.Evaluate[string](step.expression))
			t.Fatalf("%s: got %q, want %q (%v)", step.name, got, step.want, err)
		}
	}
}
