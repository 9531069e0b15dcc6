package measure_test

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/measure"
	"github.com/paramcat/paramcat/internal/runtime/layout"
	"github.com/paramcat/paramcat/internal/testenv"
)

func wrap(text string, width int) string {
	page := layout.NewPage(width)
	page.Paragraph(measure.Line(text))
	return string(page.Out)
}

func TestLinesBreakBetweenWords(t *testing.T) {
	for text, want := range map[string]string{
		"함수의 명령어 최대값입니다":                         "함수의\n명령어\n최대값입니다\n",
		"最大の命令数です。次":                             "最大の命令数\nです。次\n",
		"จำนวน\u200bคำสั่ง\u200bสูงสุด\u200bของ": "จำนวน\u200bคำสั่ง\u200b\nสูงสุด\u200bของ\n",
		"see max-inline-insns-auto now":          "see\nmax-inline-insns-auto\nnow\n",
	} {
		if got := wrap(text, 12); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLinesFitAsGlibcMeasuresThem(t *testing.T) {
	for _, words := range []string{"সর্বাধিক নির্দেশের সংখ্যা ", "പരമാവധി നിർദ്ദേശങ്ങളുടെ എണ്ണം ", "निर्देशों की अधिकतम संख्या ", "அதிகபட்ச எண்ணிக்கை ", "명령어의 최대 개수 "} {
		cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "wc"), "-L")
		cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
		cmd.Stdin = strings.NewReader(wrap(strings.TrimSpace(strings.Repeat(words, 30)), 80))
		testenv.Tool(t, "localedef") // a sign of glibc
		if widest, _ := strconv.Atoi(strings.TrimSpace(testenv.Output(t, cmd))); widest > 80 || widest < 70 {
			t.Errorf("%s: the widest line has %d cells", words, widest)
		}
	}
}
