package commit

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
)

type step struct {
	Change
	target string // the path with links followed
	temp   string
}

// tempFor gives a fixed name, so that what a killed run leaves can be found.
func tempFor(target string) string {
	return filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".paramcat-tmp")
}

// Sweep removes what a killed run left beside a file. The caller must hold the
// project's [Lock].
func Sweep(path string) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	_ = os.Remove(tempFor(path)) // the file usually does not exist
}

func (s *step) write() error {
	if s.Remove {
		return nil
	}
	s.cleanUp()
	file, err := os.OpenFile(s.temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return textfile.Failure(s.Old.Path, "write", err)
	}
	err = s.fill(file)
	closeErr := file.Close()
	return textfile.Failure(s.Old.Path, "write", cmp.Or(err, closeErr))
}

func (s *step) fill(file *os.File) error {
	if old, err := os.Stat(s.target); err == nil {
		keepOwner(file, old)
		if err := file.Chmod(old.Mode()); err != nil {
			return err
		}
	}
	if _, err := file.WriteString(s.Content); err != nil {
		return err
	}
	return file.Sync()
}

func (s *step) verify() error { return s.verifyAt(s.target) }

func (s *step) verifyAt(path string) error {
	now, err := Take(path)
	if err == nil && (now.Exists != s.Old.Exists || now.Content != s.Old.Content) {
		return diag.Errorf(diag.In(s.Old.Path), "the file was saved while paramcat ran, and is left as it was saved").
			WithHint("run the command again")
	}
	return err
}

func (s *step) finish() error {
	if !s.Remove {
		return s.install()
	}
	if err := s.verify(); err != nil {
		return err
	}
	if err := os.Remove(s.target); err != nil {
		return textfile.Failure(s.Old.Path, "remove", err)
	}
	removeEmpty(s.Folders)
	return nil
}

// rename installs the new file after one last look at the old. A save in the
// instant between the two goes unnoticed.
func (s *step) rename() error {
	if err := s.verify(); err != nil {
		return err
	}
	return textfile.Failure(s.Old.Path, "write", os.Rename(s.temp, s.target))
}

func removeEmpty(folders []string) {
	for _, dir := range folders {
		// Remove refuses a folder that is not empty, but would take a link to one.
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() {
			return
		}
		if err := os.Remove(dir); err != nil {
			return
		}
	}
}

func (s *step) cleanUp() {
	_ = os.Remove(s.temp) // the file usually does not exist, and a removal has none
}
