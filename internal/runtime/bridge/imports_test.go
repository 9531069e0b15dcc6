package bridge

import (
	"go/build"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/internal/testenv"
)

// Any other module could raise the go line of a user's.
func TestOnlyCobraAndPflagAreImported(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	testenv.Must(t, err)
	for _, path := range pkg.Imports {
		if strings.Contains(path, ".") && !slices.Contains([]string{"github.com/spf13/cobra", "github.com/spf13/pflag"}, path) {
			t.Errorf("the bridge imports %s", path)
		}
	}
}

func TestWordsAreMeasuredAsByUniseg(t *testing.T) {
	for word := range strings.FieldsSeq("FILE TAMAÑO E\u0301TAT ФАЙЛ ΑΡΧΕΙΟ 文件 「サーバー」 ﾌｧｲﾙ （値） 파일 𠮷 ไฟล์ קובץ") {
		if got, want := cells(word), uniseg.StringWidth(word); got != want {
			t.Errorf("%s takes %d cells, want %d", word, got, want)
		}
	}
}
