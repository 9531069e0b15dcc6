package commit

import (
	"errors"

	"golang.org/x/sys/unix"
)

// install swaps the new file with the old and then looks at the old, so that
// even a save in the last instant is noticed, and put back.
func (s *step) install() error {
	rename := func(flags uint) error { return unix.Renameat2(unix.AT_FDCWD, s.temp, unix.AT_FDCWD, s.target, flags) }
	flags := uint(unix.RENAME_NOREPLACE)
	if s.Old.Exists {
		flags = unix.RENAME_EXCHANGE
	}
	if err := rename(flags); err != nil {
		return s.rename() // not every file system has these flags; the plain rename reports any real failure
	}
	if !s.Old.Exists {
		return nil
	}
	if err := s.verifyAt(s.temp); err != nil {
		return errors.Join(err, rename(unix.RENAME_EXCHANGE))
	}
	return nil
}
