{
    "id": "00000000-0000-4000-8000-000000000001",
    "modelName": "GMPath",
    "mvc": "1.0",
    "name": "pth_hook",
    "closed": false,
    "hsnap": 0,
    "kind": 0,
    "points": [
        { "modelName": "GMPathPoint", "mvc": "1.0", "x": -10.5, "y": 20, "speed": 100 },
        { "modelName": "GMPathPoint", "mvc": "1.0", "x": 289.5, "y": 420, "speed": 100 },
        { "modelName": "GMPathPoint", "mvc": "1.0", "x": 489.5, "y": 420, "speed": 100 }
    ],
    "precision": 4,
    "vsnap": 0
}
