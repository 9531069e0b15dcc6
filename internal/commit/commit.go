// Package commit changes a set of files so that each is always whole, and so
// that no edit made meanwhile is lost.
package commit

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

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

// Take reads a file that need not exist, and refuses all but a regular file.
// Every change is checked with Take, so nothing else is ever replaced.
func Take(path string) (Snapshot, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return Snapshot{}, diag.Errorf(diag.In(path), "this is not a regular file, but a folder, a device, a pipe or the like")
	}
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
	// Folders lists the folders to remove if removing the file leaves them empty,
	// innermost first.
	Folders []string
}

// concurrentWrites lets the waits for the disk overlap.
const concurrentWrites = 16

// Apply makes the changes. It first writes every new file beside its target,
// so a full disk or a read-only folder changes nothing. It refuses if a target
// no longer matches its snapshot. Symbolic links and file modes survive.
//
// Apply holds off Ctrl-C and SIGTERM. A signal that comes before the first file
// is replaced cancels every change, and a later signal cancels none.
//
// The caller must hold the project's [Lock].
func Apply(ctx context.Context, changes []Change) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	var t transaction
	err := t.run(ctx, changes)
	for _, s := range t.steps {
		s.cleanUp()
	}
	if err != nil {
		for _, dir := range slices.Backward(t.createdDirs) {
			_ = os.Remove(dir) // fails, rightly, if a file was put there
		}
	}
	return err
}

type transaction struct {
	steps       []*step
	createdDirs []string
}

func (t *transaction) run(ctx context.Context, changes []Change) error {
	targets := make(map[string]string)
	for _, change := range changes {
		s, err := t.newStep(change)
		if err != nil {
			return err
		}
		if other, taken := targets[s.target]; taken {
			return diag.Errorf(diag.In(s.Old.Path), "this is the same file as %s, and both would be written", other)
		}
		targets[s.target] = s.Old.Path
		t.steps = append(t.steps, s)
	}
	if err := t.forEach((*step).write); err != nil {
		return err
	}
	if err := t.forEach((*step).verify); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return errors.New("interrupted; no file was changed")
	}
	for _, s := range t.steps {
		if err := s.finish(); err != nil {
			return err
		}
	}
	return nil
}

func (t *transaction) forEach(stage func(*step) error) error {
	var group errgroup.Group
	group.SetLimit(concurrentWrites)
	for _, s := range t.steps {
		group.Go(func() error { return stage(s) })
	}
	return group.Wait()
}

func (t *transaction) newStep(change Change) (*step, error) {
	path := change.Old.Path
	if change.Remove {
		return &step{Change: change, target: path}, nil
	}
	if err := checkReplaceable(change.Old); err != nil {
		return nil, err
	}
	target, err := t.resolve(change.Old)
	return &step{Change: change, target: target, temp: tempFor(target)}, textfile.Failure(path, "write", err)
}

// checkReplaceable refuses the links that putting a new file in place would break.
func checkReplaceable(old Snapshot) error {
	if _, err := os.Readlink(old.Path); err == nil && !old.Exists {
		return diag.Errorf(diag.In(old.Path), "this is a link to a file that does not exist")
	}
	if old.Exists && hardLinks(old.Path) > 1 {
		return diag.Errorf(diag.In(old.Path), "this file has another name, a hard link, which would keep the old content").
			WithHint("make one of the names a copy, or a symbolic link")
	}
	return nil
}

// resolve returns an absolute path with no links, having made its folders.
func (t *transaction) resolve(old Snapshot) (string, error) {
	path, err := filepath.Abs(old.Path)
	if err != nil {
		return "", err
	}
	if old.Exists {
		return filepath.EvalSymlinks(path)
	}
	if err := t.makeDirs(filepath.Dir(path)); err != nil {
		return "", err
	}
	dir, err := filepath.EvalSymlinks(filepath.Dir(path))
	return filepath.Join(dir, filepath.Base(path)), err
}

func (t *transaction) makeDirs(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := t.makeDirs(filepath.Dir(dir)); err != nil {
		return err
	}
	t.createdDirs = append(t.createdDirs, dir)
	return os.Mkdir(dir, 0o777)
}
