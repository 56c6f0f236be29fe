-- The column keeps its values, which earlier versions read too.
SELECT;
