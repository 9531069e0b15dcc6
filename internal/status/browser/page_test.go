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
	shown      = `[...document.querySelectorAll("article:not(.messages)")].filter(e => e.checkVisibility()).map(e => e.id).join(" ")`
	focused    = `(document.activeElement.closest("article, section") ?? document.body).id`
	controls   = `[form.language.value, form.show.value, form.q.value].join("|")`
	background = `getComputedStyle(document.body).backgroundColor`
	allGerman  = "de/alpha de/beta de/gamma de/range de/lang de/value:FILES de/value:FILE{S} de/fgcse de/O de/value:LEVEL de/text:MSG_TWO de/text:MSG_FILES"
	missing    = "de/gamma de/lang de/value:FILES de/value:FILE{S} de/fgcse de/O de/value:LEVEL"
)

func isInSight(selector string) string {
	return fmt.Sprintf(`(box => String(box.top >= -1 && box.bottom <= innerHeight))(document.querySelector(%q).getBoundingClientRect())`, selector)
}

// startsAtTheLeft measures where the first and the last character of a text are drawn.
func startsAtTheLeft(entry, text string) string {
	return fmt.Sprintf(`((entry, text) => {
		const walker = document.createTreeWalker(document.getElementById(entry).querySelector(".advice:has(div)") ?? document.getElementById(entry).querySelector(".translation"), NodeFilter.SHOW_TEXT);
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

// hasContrast asks for the ratio that WCAG wants of text.
const hasContrast = `((light) => String((light(getComputedStyle(form.q, "::placeholder").color) + .05) / (light(getComputedStyle(form.q).backgroundColor) + .05) >= 4.5))(
	(color) => color.match(/\d+/g).slice(0, 3).reduce((sum, part, i) => sum + [.2126, .7152, .0722][i] * ((part / 255 + .055) / 1.055) ** 2.4, 0))`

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

func focus(selector string) action {
	return script(fmt.Sprintf("document.querySelector(%q).focus()", selector))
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
		{"open", chromedp.Navigate(url), shown, strings.ReplaceAll(allGerman, "de/", "ar/")},
		{"markup stays text", wait, `String(document.querySelector("img") === null && document.title !== "x")`, "true"},
		{"nothing is fetched", wait, `String(performance.getEntriesByType("resource").length)`, "0"},
		{"an option in Arabic", visit("ar/range"), startsAtTheLeft("ar/range", "-fno-inline"), "true"},
		{"a placeholder in Arabic", visit("ar/message:missing-value"), startsAtTheLeft("ar/message:missing-value", "{name}=VALUE"), "true"},

		{"a word with brackets in Arabic", visit("ar/lang"), startsAtTheLeft("ar/lang", "-fsanitize=<kind>"), "true"},
		{"a comment in Arabic", wait, startsAtTheLeft("ar/gamma", "-fno-inline"), "true"},
		{"a variable in Arabic", wait, startsAtTheLeft("ar/lang", "$HOME"), "true"},
		{"the parser's messages that are missing", visit("ar?show=missing"), `String(/^\d+ texts and \d+ parser’s messages$/.test(form.count.value))`, "true"},
		{"a message's lines", visit("de/text:MSG_TWO"), `document.querySelector(".target .translation").innerText`, "Eine Zeile.\nNoch eine Zeile."},

		{"the table", focus(`a[href="#de?show=missing"]`), isInSight("table"), "true"},
		{"a number is a link", chromedp.KeyEvent(kb.Enter), shown, missing},
		{"focus follows", chromedp.KeyEvent(kb.Tab), focused, "de/gamma"},
		{"back to the table", script("history.back()"), isInSight("table"), "true"},
		{"forward", script("history.forward()"), controls, "de|missing|"},
		{"the counts agree", wait, `form.count.value + " " + document.querySelector('a[href="#de?show=missing"]').textContent`, "7 texts 7"},
		{"a link beats a filter", visit("de/alpha?show=missing"), shown, allGerman},
		{"its target is marked", wait, `document.querySelector(".target").id`, "de/alpha"},
		{"back", script("history.back()"), shown + ` + " " + ` + controls, missing + " de|missing|"},
		{"an unknown entry", visit("tr/none"), controls + ` + notice.textContent`, "tr||There is no entry named “none”."},
		{"a stray percent sign", visit("de/100%"), shown, allGerman},

		{"search", pressOn("q", "GRÖSSE"), shown + ` + " " + decodeURIComponent(location.hash)`, "de/range #de?q=GRÖSSE"},
		{"back undoes the whole search", script("history.back()"), shown, allGerman},
		{"forward makes it again", script("history.forward()"), shown, "de/range"},
		{"reload", chromedp.Reload(), controls, "de||GRÖSSE"},
		{"an entry's name keeps the search", click(`[id="de/range"] a`), controls + ` + " " + document.querySelector(".target").id`, "de||GRÖSSE de/range"},
		{"an option as it is typed", visit("de?q=--lang%3Dde"), shown, "de/lang de/value:FILES"},
		{"a parameter as it is typed", visit("de?q=--param+gamma%3D2"), shown, "de/gamma"},
		{"a negation", visit("de?q=-fno-gcse"), shown, "de/fgcse"},
		{"a joined value", visit("de?q=-O2"), shown, "de/O"},
		{"a one-dash word", visit("de?q=-fgcse"), shown, "de/fgcse"},
		{"a separate value", visit("de?q=--lang+out.txt"), shown, "de/lang"},
		{"model-translated", visit("de?show=model"), shown + ` + " " + document.querySelector("article:not([hidden]).model .badge").textContent`, "de/range model-translated"},
		{"a finding's code", visit("de?q=changed-number"), shown, "de/alpha"},
		{"a parser's message", visit("de?q=Optionen:"), "form.count.value", "1 parser’s message"},
		{"no result", visit("de?q=zebra"), "nothing.checkVisibility() && nothing.innerText", "Nothing matches. Try fewer words, or a part of one."},
		{"suggestions", visit("de?show=suggestions"), shown + ` + " " + document.querySelector('a[href="#de?show=suggestions"]').textContent`, "de/alpha 1"},
		{"far down", script(`location.hash = "de"; setTimeout(() => scrollTo(0, 3000), 100)`), "String(history.state?.top)", "3000"},
		{"reload keeps the place", chromedp.Reload(), "String(scrollY)", "3000"},
		{"elsewhere", visit("tr/beta"), focused, "tr/beta"},
		{"back keeps the place", script("history.back()"), "form.language.value + scrollY", "de3000"},
		{"a link under the filter", script(`scrollBy(0, document.querySelector('[id="de/range"] a').getBoundingClientRect().top - 10)`), isInSight(`[id="de/range"] a`), "true"},
		{"comes out when focused", focus(`[id="de/range"] a`), `String(document.activeElement.getBoundingClientRect().top >= form.getBoundingClientRect().bottom)`, "true"},
		{"a curly apostrophe", visit("de?q=caller’s"), shown, "de/range"},
		{"a dotless i", visit("tr?q=sayisi"), shown, "tr/gamma"},
		{"findings", visit("de?show=findings"), `form.count.value + " " + document.querySelector('a[href="#de?show=findings"]').textContent`, "2 findings 2"},

		{"tablet", chromedp.EmulateViewport(700, 900), `String(document.documentElement.scrollWidth <= 700)`, "true"},
		{"the narrowest table", chromedp.EmulateViewport(961, 900), `String(document.documentElement.scrollWidth <= 961)`, "true"},
		{"phone", chromedp.EmulateViewport(390, 640), `String(document.documentElement.scrollWidth <= 390)`, "true"},
		{"a count is a large target", script("scrollTo(0, 0)"), `String(document.querySelector("a[data-label]").offsetHeight >= 44)`, "true"},
		{"a typed word is never broken", visit("ar/lang"), `String([...document.querySelectorAll(".target bdi span")].every(e => e.getClientRects().length === 1))`, "true"},
		{"choosing a language keeps the filter in sight", click(`a[href="#tr"]`), isInSight("form"), "true"},
		{"scroll down", script(`location.hash = "tr?show=messages"; setTimeout(() => scrollTo(0, 1e6), 100)`), `String(scrollY > 2000)`, "true"},
		{"filtering goes to the first result", pressOn("show", kb.Home), isInSight(`[id="tr/alpha"] h3`), "true"},
		{"light", visit("de/beta"), background, "rgb(255, 255, 255)"},
		{"dark", preferDark, background, "rgb(20, 24, 29)"},
		{"the hint in the dark", wait, hasContrast, "true"},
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
