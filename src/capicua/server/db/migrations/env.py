"""Alembic's entry point. `db.migrate` hands it a connection that is already in a transaction."""

from alembic import context

from capicua.server.db.schema import metadata

connection = context.config.attributes["connection"]
# The metadata lends the migrations its way of naming constraints.
context.configure(connection=connection, target_metadata=metadata, transactional_ddl=True)
context.run_migrations()
