package commit

import (
	"os"

	"github.com/paramcat/paramcat/internal/textfile"
)

// Lock waits until no other paramcat is writing the folder that has the file at
// path, such as a project's configuration. The lock ends when it is closed, or with the
// process. Windows locks only files, so there the file is made if it is missing.
func Lock(path string) (*os.File, error) {
	file, err := lockFile(path)
	return file, textfile.Failure(path, "read", err)
}
