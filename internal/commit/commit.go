// Package commit changes a set of files so that each is always whole, and so
// that no edit made meanwhile is lost.
package commit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
)

// A Snapshot is what a path held when it was read.
type Snapshot struct {
	Path    string
	Exists  bool
	Content string
}

// Take reads a file that need not exist.
func Take(path string) (Snapshot, error) {
	content, err := textfile.Read(path, textfile.BulkLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return Snapshot{Path: path}, nil
	}
	return Snapshot{path, true, content}, err
}

// A Change replaces, creates or removes a file.
type Change struct {
	Old     Snapshot
	Content string
	Remove  bool
	// Folders names those to remove with the file if it leaves them empty,
	// innermost first.
	Folders []string
}

// concurrentWrites lets the waits for the disk overlap.
const concurrentWrites = 16

// Apply makes the changes. It first writes every new file beside its target,
// so a full disk or a read-only folder changes nothing. It refuses if a target
// no longer matches its snapshot. Symbolic links and file modes survive.
//
// The caller must hold the project's [Lock].
func Apply(changes []Change) (err error) {
	steps := make([]*step, 0, len(changes))
	var createdDirs []string
	defer func() {
		for _, s := range steps {
			s.cleanUp()
		}
		for _, dir := range slices.Backward(createdDirs) {
			if err != nil {
				_ = os.Remove(dir) // fails, rightly, if a file was put there
			}
		}
	}()

	targets := make(map[string]string)
	for _, change := range changes {
		s, err := newStep(change, &createdDirs)
		if err != nil {
			return err
		}
		if other, taken := targets[s.target]; taken {
			return diag.Errorf(diag.In(s.Old.Path), "this is the same file as %s, and both would be written", other)
		}
		steps, targets[s.target] = append(steps, s), s.Old.Path
	}
	for _, stage := range []func(*step) error{(*step).write, (*step).verify} {
		var group errgroup.Group
		group.SetLimit(concurrentWrites)
		for _, s := range steps {
			group.Go(func() error { return stage(s) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
	for _, s := range steps {
		if err := s.finish(); err != nil {
			return err
		}
	}
	return nil
}

// A step is a change under way.
type step struct {
	Change
	target string // the path with links followed
	temp   string
}

func newStep(change Change, createdDirs *[]string) (*step, error) {
	s := &step{Change: change, target: change.Old.Path}
	var err error
	switch {
	case s.Remove:
		return s, nil
	case s.Old.Exists:
		s.target, err = filepath.EvalSymlinks(s.target)
	default:
		if _, err := os.Readlink(s.target); err == nil {
			return nil, diag.Errorf(diag.In(s.target), "this is a link to a file that does not exist")
		}
		err = makeDirs(filepath.Dir(s.target), createdDirs)
	}
	if err != nil {
		return nil, textfile.Failure(s.Old.Path, "write", err)
	}
	// The name is fixed so that what a killed run leaves is cleared by the next.
	s.temp = filepath.Join(filepath.Dir(s.target), "."+filepath.Base(s.target)+".paramcat-tmp")
	return s, nil
}

func makeDirs(dir string, created *[]string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := makeDirs(filepath.Dir(dir), created); err != nil {
		return err
	}
	*created = append(*created, dir)
	return os.Mkdir(dir, 0o777)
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
	for _, err := range []error{s.fill(file), file.Close()} {
		if err != nil {
			return textfile.Failure(s.Old.Path, "write", err)
		}
	}
	return nil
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
		return s.conflict()
	}
	return err
}

func (s *step) conflict() error {
	return diag.Errorf(diag.In(s.Old.Path), "the file was saved while paramcat ran, and is left as it was saved").
		WithHint("run the command again")
}

func (s *step) finish() error {
	if !s.Remove {
		return s.install()
	}
	if err := os.Remove(s.target); err != nil {
		return textfile.Failure(s.Old.Path, "remove", err)
	}
	removeEmpty(s.Folders)
	return nil
}

func removeEmpty(folders []string) {
	for _, dir := range folders {
		// Remove refuses a folder that is not empty, but would take a link to one.
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() || os.Remove(dir) != nil {
			return
		}
	}
}

func (s *step) cleanUp() {
	if s.temp != "" {
		_ = os.Remove(s.temp) // usually there is none
	}
}
