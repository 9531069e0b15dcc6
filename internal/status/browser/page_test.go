// Package browser_test tries the status page in Chromium. It is a module of its
// own, so that chromedp stays out of the go.sum of paramcat's users.
package browser_test

import (
	"context"
	"flag"
	"fmt"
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

var screenshots = flag.String("screenshots", "", "a folder in which to save the page after each step")

type action = chromedp.Action[chromedp.Void]

// A step does something, and then waits for an expression to have a value.
type step struct {
	name             string
	action           action
	expression, want string
}

// Expressions that describe the page.
const (
	shown      = `[...document.querySelectorAll("article")].filter(e => e.checkVisibility()).map(e => e.id).join(" ")`
	controls   = `[form.language.value, form.show.value, form.q.value].join("|")`
	background = `getComputedStyle(document.body).backgroundColor`
	allGerman  = "de/alpha de/beta de/gamma de/range"
)

func isInSight(selector string) string {
	return fmt.Sprintf(`(box => String(box.top >= -1 && box.bottom <= innerHeight))(document.querySelector(%q).getBoundingClientRect())`, selector)
}

// startsAtTheLeft measures where the first and the last character of a text are drawn.
func startsAtTheLeft(entry, text string) string {
	return fmt.Sprintf(`((entry, text) => {
		const walker = document.createTreeWalker(document.getElementById(entry).querySelector(".translation"), NodeFilter.SHOW_TEXT);
		while (walker.nextNode() && !walker.currentNode.data.includes(text));
		const left = (offset) => {
			const range = new Range();
			range.setStart(walker.currentNode, walker.currentNode.data.indexOf(text) + offset);
			range.setEnd(walker.currentNode, range.startOffset + 1);
			return range.getBoundingClientRect().left;
		};
		return String(left(0) < left(text.length - 1));
	})(%q, %q)`, entry, text)
}

func script(code string) action {
	return func(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
		_, err := chromedp.Run(ctx, chromedp.Evaluate[bool](code+"; true"))
		return chromedp.Void{}, err
	}
}

func visit(address string) action { return script(fmt.Sprintf("location.hash = %q", address)) }

func click(selector string) action {
	return script(fmt.Sprintf("document.querySelector(%q).click()", selector))
}

func pressOn(control, keys string) action {
	return chromedp.SendKeys(chromedp.CSS("[name="+control+"]"), keys)
}

func preferDark(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
	_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	return chromedp.Void{}, err
}

func steps(url string) []step {
	wait := script("")
	return []step{
		{"open", chromedp.Navigate(url), shown, "ar/alpha ar/beta ar/gamma ar/range"},
		{"markup stays text", wait, `String(document.querySelector("img") === null && document.title !== "x")`, "true"},
		{"nothing is fetched", wait, `String(performance.getEntriesByType("resource").length)`, "0"},
		{"an option in Arabic", visit("ar/range"), startsAtTheLeft("ar/range", "-fno-inline"), "true"},
		{"a placeholder in Arabic", visit("ar/message:missing-value"), startsAtTheLeft("ar/message:missing-value", "{name}=VALUE"), "true"},

		{"a number is a link", click(`a[href="#de?show=missing"]`), shown, "de/gamma"},
		{"the counts agree", wait, `form.count.value + " " + document.querySelector('a[href="#de?show=missing"]').textContent`, "1 text 1"},
		{"a link beats a filter", visit("de/alpha?show=missing"), shown, allGerman},
		{"its target is marked", wait, `document.querySelector(".target").id`, "de/alpha"},
		{"back", script("history.back()"), shown + ` + " " + ` + controls, "de/gamma de|missing|"},
		{"an unknown entry", visit("tr/none"), controls + ` + notice.textContent`, "tr||There is no entry named “none”."},
		{"a stray percent sign", visit("de/100%"), shown, allGerman},

		{"search", pressOn("q", "GRÖSSE"), shown + ` + " " + decodeURIComponent(location.hash)`, "de/range #de?q=GRÖSSE"},
		{"reload", chromedp.Reload(), controls, "de||GRÖSSE"},
		{"a curly apostrophe", visit("de?q=caller’s"), shown, "de/range"},
		{"a dotless i", visit("tr?q=sayisi"), shown, "tr/gamma"},
		{"findings", visit("de?show=findings"), `form.count.value + " " + document.querySelector('a[href="#de?show=findings"]').textContent`, "2 findings 2"},

		{"phone", chromedp.EmulateViewport(390, 640), `String(document.documentElement.scrollWidth <= 390)`, "true"},
		{"choosing a language keeps the filter in sight", click(`a[href="#tr"]`), isInSight("form"), "true"},
		{"scroll down", script(`location.hash = "tr?show=messages"; setTimeout(() => scrollTo(0, 1e6), 100)`), `String(scrollY > 2000)`, "true"},
		{"filtering goes to the first result", pressOn("show", kb.Home), isInSight(`[id="tr/alpha"] h3`), "true"},
		{"light", visit("de/beta"), background, "rgb(255, 255, 255)"},
		{"dark", preferDark, background, "rgb(20, 24, 29)"},
	}
}

func TestPageInChromium(t *testing.T) {
	browser := startBrowser(t)
	for i, s := range steps(writePage(t)) {
		testenv.Must(t, chromedp.Do(browser, s.action))
		if _, err := chromedp.Run(browser, chromedp.Poll[bool](s.expression+" === `"+s.want+"`")); err != nil {
			got, _ := chromedp.Run(browser, chromedp.Evaluate[string](s.expression))
			t.Fatalf("%s: got %q, want %q (%v)", s.name, got, s.want, err)
		}
		if *screenshots != "" {
			image, err := chromedp.Run(browser, chromedp.CaptureScreenshot())
			testenv.Must(t, err)
			testenv.Write(t, *screenshots, fmt.Sprintf("%02d-%s.png", i, strings.ReplaceAll(s.name, " ", "-")), string(image))
		}
	}
}

func writePage(t *testing.T) (url string) {
	t.Helper()
	p, err := project.Open(t.Context(), project.Inputs{Config: "../testdata/paramcat.toml"})
	testenv.Must(t, err)
	content, err := status.New(p, p.Languages, false).HTML(p.Check(t.Context()))
	testenv.Must(t, err)
	return "file://" + filepath.ToSlash(testenv.Write(t, t.TempDir(), "index.html", content))
}

func startBrowser(t *testing.T) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Tool(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WSURLReadTimeout(time.Minute), chromedp.WindowSize(1000, 800))
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(release)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	return browser
}
