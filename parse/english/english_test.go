package english

import "testing"

func TestBothWays(t *testing.T) {
	for one, many := range map[string]string{
		"user": "users", "category": "categories", "key": "keys", "address": "addresses", "box": "boxes", "batch": "batches",
		"warehouse": "warehouses", "course": "courses", "order_status": "order_statuses", "movie": "movies", "sales_person": "sales_people", "news": "news",
	} {
		for _, noun := range []string{one, many} {
			if Singular(noun) != one || Plural(noun) != many {
				t.Errorf("%s gives %s and %s, want %s and %s", noun, Singular(noun), Plural(noun), one, many)
			}
		}
	}
}
