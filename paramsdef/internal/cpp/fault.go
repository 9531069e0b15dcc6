package cpp

import (
	"fmt"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Fault is an error at a token. Only the code that read the token knows its position.
type Fault struct {
	at      Token
	message string
	mend    string
	fatal   bool // reading on would give only faults that follow from this one
}

// Faultf returns a fault.
func Faultf(at Token, format string, args ...any) *Fault {
	return &Fault{at: at, message: fmt.Sprintf(format, args...)}
}

// Fatalf returns a fault that ends the reading of a file.
func Fatalf(at Token, format string, args ...any) *Fault {
	f := Faultf(at, format, args...)
	f.fatal = true
	return f
}

// Hint adds a way to mend the fault.
func (f *Fault) Hint(format string, args ...any) *Fault {
	f.mend = fmt.Sprintf(format, args...)
	return f
}

// Diagnostic returns the fault as an error at a position.
func (f *Fault) Diagnostic(pos diag.Position) diag.Diagnostic {
	return diag.Errorf(pos, "%s", f.message).WithHint("%s", f.mend)
}
