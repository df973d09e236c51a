"""The analysis board's page."""

from fastapi import APIRouter

router = APIRouter()
