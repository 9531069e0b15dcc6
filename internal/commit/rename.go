package commit

import (
	"github.com/natefinch/atomic"

	"github.com/paramcat/paramcat/internal/textfile"
)

// rename installs the new file after one last look at the old. A save in the
// instant between the two goes unnoticed.
func (s *step) rename() error {
	if err := s.verify(); err != nil {
		return err
	}
	if err := atomic.ReplaceFile(s.temp, s.target); err != nil {
		return textfile.Failure(s.Old.Path, "write", err)
	}
	return nil
}
