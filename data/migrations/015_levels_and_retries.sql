-- Matches may now seat any of eight levels, and begin from a position. A release that knows neither must not open them.
-- A person's own level is worked out from their results in one game.
DROP INDEX computer_results_by_user;
CREATE INDEX computer_results_by_user ON computer_results (user_id, game);
