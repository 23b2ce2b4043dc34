package routes

import "testing"

func TestFit(t *testing.T) {
	// Each URL fits its patterns, the best first, and none of the others.
	for _, c := range []struct {
		url        string
		fits, none []string
	}{
		{"/users/me?x=1", []string{"/users/me/", "/users/:id", "/users/*rest", "/{a}/<b>"}, []string{"/users", "/users/me/x", "/*", "/users/v:n"}},
		{"/p/1/settings", []string{"/p/:id/settings(/:tab)", "/p/[...all]"}, []string{"/p/:id/issues(/:tab)"}},
		{"/p/1/settings/info", []string{"/p/:id/settings(/:tab)"}, []string{"/p/:id/settings"}},
		{"/p/1/pets", []string{"/p/*/pets", "/${prefix}/p/{id?}/Pets"}, []string{"/p/*/visits", "/p/<int:id>/pets/:pet"}},
		{"/p/‹id›/feed.json", []string{"/p/:id/feed.json", "/p/:id/feed", "/p/:id/:what"}, []string{"/p/new/feed"}},
		{"/p/x", []string{"/p/(?P<slug>[^/.]+)"}, []string{"/p/<int:id>"}},
		{"/", []string{"/"}, []string{"/:id"}},
	} {
		for i, pattern := range c.fits {
			if got := Fit(pattern, c.url); got == 0 || i > 0 && got >= Fit(c.fits[i-1], c.url) {
				t.Errorf("%s fits %s by %d, out of order", pattern, c.url, got)
			}
		}
		for _, pattern := range c.none {
			if Fit(pattern, c.url) != 0 {
				t.Errorf("%s fits %s", pattern, c.url)
			}
		}
	}
}
