"""The page of the ladders."""

from fastapi import APIRouter

router = APIRouter()
