package vet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/vet"
	"github.com/paramcat/paramcat/paramsdef"
)

const records = `
-param=max-depth=
Joined UInteger Var(depth) IntegerRange(0, 9) Param

-param=min-size=
Joined UInteger Var(size) Init(-1) Param

finline
Var(inline) Optimization

fhoist-loads
Var(hoist) Optimization

fspeed=
Joined RejectNegative UInteger IntegerRange(0, 2) Var(speed) Optimization

fhoist-load
Var(other) Warning

fspeculate-on-every-branch-always
Var(speculate) Optimization

fgone
WarnRemoved Optimization
`

func newJudge(tb testing.TB) *vet.Judge {
	tb.Helper()
	c, problems := paramsdef.Parse(paramsdef.Options{Classes: paramsdef.Classes()}, paramsdef.Source{Name: "p.opt", Text: records})
	testenv.Must(tb, problems.Err())
	return vet.NewJudge(gen.Build(gen.Input{Catalog: c}), parser.Language{}, []string{"let-through"})
}

func check(j *vet.Judge, file, text string) diag.Diagnostics {
	scanned, _ := vet.Scan(&diag.Source{Name: file, Text: text}, j.Families()) // one that fails has no flags
	return j.Check(scanned)
}

// Each case has one finding that holds want, or none if want is "".
var cases = []struct{ file, text, want string }{
	{"a.sh", "cc --param max-depth=9 --param=min-size=0x10 -fno-hoist-loads -fspeed=2", ""},
	{"a.sh", "cc --param max-depth=10", "a.sh:1:12: error: parameter 'max-depth' must be between 0 and 9"},
	{"a.sh", "cc --param \\\n  max-dept=1", "a.sh:2:3: error: unknown parameter 'max-dept' (did you mean 'max-depth'?)"},
	{"a.sh", "cc --param max-depth=$N --param $NAME=1 -fspeed=${S}", ""},

	{"a.sh", "cc --param -O2", "has no NAME=VALUE"},
	{"a.sh", "cc --param max-depth=1 min-size=2", "has no --param before it"},
	{"a.sh", "nvcc -Xcompiler --param max-depth=1", "not handed on"},
	{"a.sh", "nvcc -Xcompiler --param -Xcompiler max-depth=1", ""},
	{"a.sh", "libtool -Wc,--param,max-depth=x", "takes an integer"},
	{".bazelrc", `build --copt="--param max-depth=1"`, "as one argument"},
	{"CMakeLists.txt", "add_compile_options(--param max-depth=1 --param min-size=1)", "CMake removes"},
	{"CMakeLists.txt", `set(CMAKE_C_FLAGS "--param max-depth=1 --param min-size=1")`, ""},
	{"ci.yml", "flags:\n  - --param\n  - max-depth=x", "takes an integer"},
	{"a.go", "// #cgo CFLAGS: --param=max-depth=x", "takes an integer"},

	{"Makefile", "CFLAGS += $(call cc-option,--param=old-one=0)", "warning: unknown parameter"},
	{"meson.build", "if cc.has_argument('--param=old-one=0')\n  args += '--param=old-one=0'\nendif", "warning: unknown parameter"},
	{"Makefile", "CFLAGS := $(filter-out --param=old-one=0,$(CFLAGS))", ""},
	{"a.sh", "flags=${flags/--param=old-one=0/}", ""},
	{"a.sh", "xsltproc --param page-size=4; lit --param build_mode=x", ""},
	{"a.go", "// cc --param=max-depth=x", ""},
	{"configure.ac", "dnl cc --param=max-depth=x", ""},
	{"a.sh", "cc --param max-depth=x # paramcat:ignore", ""},
	{"a.sh", "# paramcat:ignore\ncc --param max-depth=x\ncc --param min-size=x", "a.sh:3:"},
	{"a.sh", "cc --param let-through=1", ""},

	// A name that is like none of ours is still an error among a compiler's flags.
	{"Makefile", "CFLAGS += -O2 $(MORE) --param foo=1", "error: unknown parameter"},
	{"Makefile", "a:\n\t$(CC) --param foo=1 a.c", "error: unknown parameter"},
	{"a.sh", `export CXXFLAGS="-g --param=foo=1"`, "error: unknown parameter"},
	{"CMakeLists.txt", "add_compile_options(--param=foo=1)", "error: unknown parameter"},
	{"a.sh", `CFLAGS="-O2 -g" lit --param build_mode=x`, ""},

	// A flag that is stripped, mentioned or cut in two is never an error.
	{"Makefile", "CFLAGS := $(CFLAGS:--param=old-one=0=)\nCFLAGS := $(CFLAGS:-O2 --param=old-one=0=)", ""},
	{"Makefile", "$(warning gcc --param old-one=0 is gone; drop it from CFLAGS)", ""},
	{"a.sh", `echo gcc --param old-one=0; echo "CFLAGS=--param=old-one=0"`, ""},
	{"a.sh", `die "gcc --param max-depth=x failed"`, "warning: parameter"},
	{"a.sh", "cat <<EOF\ngcc --param max-depth=x\nEOF\ngcc --param max-depth=1", "warning: parameter"},
	{"a.sh", "cat <<EOF\nIt's \"here\nEOF\ngcc --param max-depth=x", "error: parameter"},
	{"a.sh", "usage \"Try:\ngcc --param max-depth=x\"", "warning: parameter"},
	{"a.sh", `gcc -DHINT="use --param max-depth=x" a.c`, "warning: parameter"},
	{"a.cmake", `message(STATUS "CFLAGS has --param=old-one=0")`, ""},
	{"a.cmake", `if(CMAKE_C_FLAGS MATCHES "--param=max-depth=x")`, "warning: parameter"},
	{"a.py", `raise Failure("gcc --param max-depth=x")`, "warning: parameter"},
	{"a.go", "usage := `\nCFLAGS = --param max-depth=x`", "warning: parameter"},
	{"ci.yml", "- name: gcc --param max-depth=x", "warning: parameter"},
	{"configure.ac", "AC_MSG_WARN([CFLAGS has --param=old-one=0])", ""},
	{"a.sh", "cc --param=max-\\\ndepth=1 -fhoist-load\\\ns --param max-depth=\\\n1", ""},
	{"Makefile", "CFLAGS = -inline speed", ""},
	{"Makefile", "GONE = --param=max-depth=x", "warning: parameter"},
	{"Makefile", "LIT_ARGS = --param build-mode=x", "warning: unknown parameter"},
	{"a.sh", "./build.sh --param max-depth=x", "warning: parameter"},

	// These are commands and lists.
	{"Makefile", "a.o: CFLAGS += --param=max-depth=x", "error: parameter"},
	{"Makefile", "CFLAGS=-O2 --param=max-depth=x", "error: parameter"},
	{"Makefile", "a:\n\t@$(Q)$(CROSS)gcc --param=max-depth=x", "error: parameter"},
	{"a.sh", `cmake -DCMAKE_C_FLAGS="-g --param=max-depth=x" .`, "error: parameter"},
	{"a.sh", `make CFLAGS=--param=max-depth=x`, "error: parameter"},
	{"ci.yml", "- run: gcc --param max-depth=x", "error: parameter"},
	{"a.cmake", "list(APPEND MY_FLAGS\n --param=max-depth=x)", "error: parameter"},
	{"meson.build", "executable('a', c_args: ['--param=max-depth=x'])", "error: parameter"},
	{"BUILD", "cc_binary(\n copts = ['--param=max-depth=x'],\n)", "error: parameter"},
	{"a.py", `run(["gcc", "--param", "max-depth=x"])`, "error: parameter"},
	{"compile_flags.txt", "-O2\n--param\nmax-depth=x", "error: parameter"},

	// A replacement is not judged.
	{"CMakeLists.txt", `string(REPLACE "-O2 --param old-one=0" "" F "${F}")`, ""},
	{"Makefile", "F := $(filter-out $(A) --param old-one=0,$(F))", ""},
	{"a.py", "f = f.replace('--param=old-one=0', '')", ""},
	{"a.sh", "cc $(echo $F | sed s,--param=old-one=0,,)", ""},
	{"Kbuild", "CFLAGS_REMOVE_a.o = --param=old-one=0\nccflags-remove-y += --param=old-two=0", ""},

	// A probe is a call, and reaches through variables.
	{"Makefile", "TEST_CFLAGS += --param old-one=0", "error: unknown parameter"},
	{"CMakeLists.txt", "target_compile_options(check_flags PRIVATE --param=old-one=0)", "error: unknown parameter"},
	{"meson.build", "wanted = [\n '-g',\n '--param=old-one=0',\n]\nadd_project_arguments(cc.get_supported_arguments(wanted))", "warning: unknown parameter"},
	{"meson.build", "c_args = ['--param=old-one=0']\nc_args += cc.get_supported_arguments(wanted)", "error: unknown parameter"},
	{"a.cmake", "set(ALL -g --param=old-one=0)\nforeach(f ${ALL})\n check_c_compiler_flag (${f} OK)\nendforeach()", "warning: unknown parameter"},
	{"a.sh", "for f in -g --param=old-one=0; do check_cflags $f; done", "warning: unknown parameter"},
	{"Makefile", "CFLAGS = --param=old-one=0\nOK = $(call try-run,$(CC) $(CFLAGS))", "error: unknown parameter"},
	{"configure.ac", "AX_APPEND_COMPILE_FLAGS([--param=old-one=0 -Wall])", "warning: unknown parameter"},
	{"a.sh", "if $CC --param old-one=0 -c t.c; then ok=1; fi", "warning: unknown parameter"},
	{"Makefile", "F += $(shell $(CC) --param=old-one=0 -E - </dev/null >/dev/null 2>&1 && echo --param=old-one=0)", "warning: unknown parameter"},
	{"a.sh", "gcc --param=old-one=0 -xc -c /dev/null && ok=1", "warning: unknown parameter"},
	{"a.sh", "gcc --param=old-one=0 -c a.c > /dev/null 2>/dev/null", "error: unknown parameter"},
	{"configure.ac", "CFLAGS=\"$CFLAGS --param=old-one=0\"\nAC_COMPILE_IFELSE([AC_LANG_PROGRAM()])", "warning: unknown parameter"},
	{"configure.ac", "CFLAGS=\"$CFLAGS --param=old-one=0\"\nAC_PROG_CC\nAC_COMPILE_IFELSE([AC_LANG_PROGRAM()])", "error: unknown parameter"},
	{"build.rs", `b.flag_if_supported("-Wall").flag("--param=old-one=0");`, "error: unknown parameter"},
	{"a.sh", "if ! cc --param old-one=0 -c a.c; then exit 1; fi", "error: unknown parameter"},

	// A string is one argument only where nothing splits it.
	{"meson.build", "add_project_arguments('--param max-depth=1')", "as one argument"},
	{"a.sh", `gcc "--param max-depth=1" -c a.c`, "as one argument"},
	{"db.json", `[{"command": "cc '--param max-depth=1'"}]`, "as one argument"},
	{"a.sh", `sh -c "gcc --param max-depth=1"; build gcc "--param max-depth=1"; nvcc -Xcompiler "--param max-depth=1"`, ""},
	{"CMakeLists.txt", `add_compile_options("$<$<CONFIG:Release>:--param;max-depth=1>")`, ""},
	{"CMakeLists.txt", `add_compile_options("$<$<CONFIG:Release>:--param;max-depth=x>")`, "takes an integer"},
	{"CMakeLists.txt", "target_compile_options(a PRIVATE --param max-depth=1)\ntarget_compile_options(a PRIVATE --param min-size=1)", "warning: an earlier call"},
	{"CMakeLists.txt", "target_compile_options(a PRIVATE --param max-depth=1)\ntarget_compile_options(b PRIVATE --param min-size=1)", ""},

	{"a.sh", "cc --param min-size=-1", "warning: min-size=-1 is the default, but GCC refuses it"},
	{"CMakeLists.txt", `set_target_properties(a PROPERTIES COMPILE_OPTIONS "--param;max-depth=1;--param;min-size=1")`, "CMake removes"},
	{"a.sh", "cc -fhoist-loads=1", "option '-fhoist-loads' takes no value"},
	{"a.sh", "cc -fspeed", "option '-fspeed' needs a value"},
	{"a.sh", "cc -fspeed=3", "must be between 0 and 2"},
	{"a.sh", "cc -fhoist-laods", "did you mean '-fhoist-loads'"},
	{"a.sh", "cc -fhoist-load -fno-hoist-load -fPIC -Wall", ""},
	{"a.sh", "cc -fhoist-lds -fhoist-laosd", ""},
	{"a.sh", "cc -fspeculate-on-every-brnach-alwys", "did you mean"},
	{"a.sh", "cc -fgone", "warning: -fgone: this option is no longer supported"},
	{"a.sh", "tar -fspeed=3", ""},

	{"db.json", `[{"arguments": ["cc", "--param max-depth=1"]}]`, "as one argument"},
	{"db.json", "[" + strings.Repeat(`{"command": "cc --param max-depth=x"},`, 499) + `{"command": "cc --param max-depth=x"}]`, "(500 times in this file)"},
}

func TestFindings(t *testing.T) {
	for _, c := range cases {
		found := check(newJudge(t), c.file, c.text)
		isRight := len(found) == 0 && c.want == "" || len(found) > 0 && c.want != "" && strings.Contains(found[len(found)-1].Error(), c.want)
		if !isRight || found.Err() != nil && len(found) > 1 {
			t.Errorf("%s %.100q:\n got %v\nwant %s", c.file, c.text, found, c.want)
		}
	}
}

func TestFlagsThatCannotBeJudgedAreCounted(t *testing.T) {
	j := newJudge(t)
	testenv.Must(t, check(j, "a.sh", "cc --param max-depth=$N --param min-size=1 -fhoist-loads -Wall").Err())
	if got := fmt.Sprint(j.Judged, j.Unjudged); got != "2 1" {
		t.Errorf("judged and not: %s", got)
	}
}

func FuzzBuildFile(f *testing.F) {
	for _, c := range cases {
		f.Add(c.file, c.text)
	}
	judge := newJudge(f)
	f.Fuzz(func(t *testing.T, file, text string) {
		for _, d := range check(judge, file, text) {
			if d.Line < 1 || d.Line > strings.Count(text, "\n")+1 || d.Message == "" {
				t.Fatalf("bad finding %v", d)
			}
		}
	})
}
