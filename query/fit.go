package query

import "strings"

// Fit asks for an answer with ever shorter lists, from a limit down to 1, until its text takes at most room bytes.
// A limit of 0 starts from the whole answer, and a room of 0 takes the first.
func Fit[A Answer](room, limit int, answer func(limit int) (A, error)) (A, error) {
	for {
		result, err := answer(limit)
		if err != nil || room == 0 || limit == 1 {
			return result, err
		}
		text := result.Text()
		if len(text) <= room {
			return result, nil
		}
		if rows := strings.Count(text, "\n") + 1; limit == 0 || limit > rows {
			limit = rows
		}
		limit = max(1, min(limit*7/8, limit*room/len(text)+1))
	}
}
