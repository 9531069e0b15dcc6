package commit

import "github.com/paramcat/paramcat/internal/textfile"

// Lock waits until no other paramcat is writing the folder that has the file at
// path, such as a project's configuration. The lock ends with the process at the
// latest. Windows locks only files, so there the file is made if it is missing.
func Lock(path string) (unlock func(), err error) {
	file, err := lockFile(path)
	if err != nil {
		return nil, textfile.Failure(path, "read", err)
	}
	return func() {
		_ = file.Close() // nothing was written to the file
	}, nil
}
