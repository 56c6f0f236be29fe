DROP FUNCTION refuse_illegal_game CASCADE;
