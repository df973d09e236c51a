"""The puzzle page."""

from fastapi import APIRouter

router = APIRouter()
