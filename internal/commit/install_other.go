//go:build !linux

package commit

func (s *step) install() error { return s.rename() }
