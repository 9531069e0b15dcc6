package paramsdef

import (
	"fmt"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A fault is an error at a token, which only its reader can turn into a position.
type fault struct {
	at      token
	message string
	mend    string
	fatal   bool // reading on would give nothing but echoes of it
}

func faultf(at token, format string, args ...any) *fault {
	return &fault{at: at, message: fmt.Sprintf(format, args...)}
}

func fatalf(at token, format string, args ...any) *fault {
	f := faultf(at, format, args...)
	f.fatal = true
	return f
}

func (f *fault) hint(format string, args ...any) *fault {
	f.mend = fmt.Sprintf(format, args...)
	return f
}

func (f *fault) diagnostic(pos diag.Position) diag.Diagnostic {
	return diag.Errorf(pos, "%s", f.message).WithHint("%s", f.mend)
}
