function readFrame(row) {
    const [x, y, view, wishdir, velocity, speed, gain, vx, u, buttons, onGround, hasWish] = row;
    return { x, y, view, wishdir, velocity, speed, gain, vx, u, buttons, onGround, hasWish };
}
class Clock {
    frames;
    position = 0;
    playing = false;
    painters = [];
    constructor(frames) {
        this.frames = frames;
    }
    get index() {
        return Math.floor(this.position);
    }
    get frame() {
        return present(this.frames[this.index]);
    }
    set(position, playing = false) {
        const last = this.frames.length - 1;
        this.position = clamp(position, 0, last);
        this.playing = playing && position < last;
        for (const paint of this.painters)
            paint();
    }
}
function present(value) {
    if (value === null || value === undefined)
        throw new RangeError("the jump lacks a part");
    return value;
}
function find(root, selector) {
    return present(root.querySelector(selector));
}
function clamp(value, low, high) {
    return Math.min(Math.max(value, low), high);
}
function signed(value, decimals) {
    return `${value < 0 ? "\u2212" : "+"}${Math.abs(value).toFixed(decimals)}`;
}
function onDrag(element, move) {
    let last;
    element.addEventListener("pointerdown", (event) => {
        element.setPointerCapture(event.pointerId);
        last = event;
        move(event, event);
    });
    element.addEventListener("pointermove", (event) => {
        if (last?.pointerId !== event.pointerId || !element.hasPointerCapture(event.pointerId))
            return;
        move(event, last);
        last = event;
    });
}
const leastZoom = 0.2;
function startCamera(svg) {
    const { x: left, y: top, width, height } = svg.viewBox.baseVal;
    const follow = (place, start, whole, seen) => seen >= whole
        ? start + (whole - seen) / 2
        : clamp(place - seen / 2, start, start + whole - seen);
    return (x, y) => {
        const zoom = Math.max(Math.min(svg.clientWidth / width, svg.clientHeight / height), leastZoom);
        const [across, down] = [svg.clientWidth / zoom, svg.clientHeight / zoom];
        const box = [follow(x, left, width, across), follow(y, top, height, down), across, down];
        svg.setAttribute("viewBox", box.join(" "));
        svg.style.fontSize = `${12 / zoom}px`;
    };
}
function paintGauges(stage, { speed, gain, u, vx, hasWish, buttons }) {
    const readings = {
        speed: speed.toFixed(1),
        gain: signed(gain, 2),
        u: hasWish ? `${signed(u, 1)}\u00b0` : "none",
        Vx: vx.toFixed(1),
    };
    for (const [name, text] of Object.entries(readings)) {
        find(stage, `[data-gauge="${name}"]`).textContent = text;
    }
    for (const key of stage.querySelectorAll("kbd")) {
        key.classList.toggle("down", (buttons & Number(key.dataset.button)) !== 0);
    }
}
function startStage(stage, clock) {
    const jumper = find(stage, ".jumper");
    const lookAt = startCamera(find(stage, "svg"));
    const paint = () => {
        const frame = clock.frame;
        const next = clock.frames[clock.index + 1] ?? frame;
        const part = clock.position - clock.index;
        const [x, y] = [frame.x + (next.x - frame.x) * part, frame.y + (next.y - frame.y) * part];
        jumper.setAttribute("transform", `translate(${x} ${y})`);
        for (const name of ["velocity", "view", "wishdir"]) {
            find(jumper, `.${name}`).setAttribute("transform", `rotate(${-frame[name]})`);
        }
        find(jumper, ".wishdir").style.display = frame.hasWish ? "" : "none";
        lookAt(x, y);
        paintGauges(stage, frame);
    };
    jumper.removeAttribute("visibility");
    find(stage, ".gauges").hidden = false;
    clock.painters.push(paint);
    new ResizeObserver(paint).observe(stage);
}
const halfBox = [1, 0.62, 0.36];
const depthOfLosses = 1.5;
function tileColour(gain, top, isWall, isOddRow) {
    const strength = Math.sqrt(Math.min(Math.abs(gain) / top, 1.5));
    const stripe = isOddRow ? 2 : 0;
    if (isWall)
        return `hsl(218 14% ${21 + stripe}%)`;
    if (Math.abs(gain) < 0.005)
        return `hsl(218 12% ${33 + stripe}%)`;
    if (gain > 0)
        return `hsl(150 ${30 + 35 * strength}% ${30 + 20 * strength + stripe}%)`;
    return `hsl(355 ${25 + 25 * strength}% ${46 - 17 * strength + stripe}%)`;
}
function readSurface({ columns: text, slowest, fastest }) {
    const left = JSON.parse(present(text));
    const right = left.map(([u, onGround, gains]) => [-u, onGround, gains]).reverse();
    const columns = [...right, ...left];
    const top = Math.max(1, Math.ceil(Math.max(...left.flatMap(([, , gains]) => gains))));
    const [widest, , { length: rows }] = present(left.at(-1));
    const low = [-widest, Number(slowest), -depthOfLosses * top];
    const high = [widest, Number(fastest), top];
    const corner = (column, row) => {
        const [u, , gains] = present(columns[column]);
        const speed = low[1] + ((high[1] - low[1]) * row) / (rows - 1);
        return [u, speed, Math.max(present(gains[row]), low[2])];
    };
    const tiles = [];
    for (let i = 1; i < columns.length; i++) {
        for (let j = 1; j < rows; j++) {
            const corners = [corner(i - 1, j - 1), corner(i, j - 1), corner(i, j), corner(i - 1, j)];
            const gain = corners.reduce((sum, place) => sum + place[2] / 4, 0);
            const isWall = columns[i]?.[1] !== columns[i - 1]?.[1];
            tiles.push({ corners, colour: tileColour(gain, top, isWall, j % 2 === 1) });
        }
    }
    return { tiles, low, high };
}
function projectionOf({ low, high }, canvas, yaw, tilt) {
    const [sinYaw, cosYaw] = [Math.sin(yaw), Math.cos(yaw)];
    const [sinTilt, cosTilt] = [Math.sin(tilt), Math.cos(tilt)];
    const { clientWidth: width, clientHeight: height } = canvas;
    const radius = Math.hypot(halfBox[0], halfBox[1]);
    const tallness = radius * sinTilt + halfBox[2] * cosTilt;
    const zoom = Math.min((width / 2 - 22) / radius, (height / 2 - 22) / tallness);
    return (place) => {
        const part = (i) => halfBox[i] * ((2 * (place[i] - low[i])) / (high[i] - low[i]) - 1);
        const [x, y, z] = [part(0), part(1), part(2)];
        const [across, away] = [x * cosYaw - y * sinYaw, x * sinYaw + y * cosYaw];
        return [width / 2 + zoom * across, height / 2 - zoom * (away * sinTilt + z * cosTilt), away];
    };
}
function trace(pen, pixels, colour) {
    pen.beginPath();
    for (const [x, y] of pixels)
        pen.lineTo(x, y);
    pen.strokeStyle = pen.fillStyle = colour;
    pen.stroke();
}
function drawTiles(pen, { tiles }, project) {
    const projected = tiles.map(({ corners, colour }) => {
        const pixels = corners.map(project);
        return { pixels, colour, depth: pixels.reduce((sum, pixel) => sum + pixel[2], 0) };
    });
    for (const { pixels, colour } of projected.sort((a, b) => b.depth - a.depth)) {
        trace(pen, pixels, colour);
        pen.fill();
    }
}
function drawAxis(pen, project, [from, to], axis, ticks, outward) {
    const [[x0, y0], [x1, y1]] = [project(from), project(to)];
    const [outX, outY] = project(outward);
    const reach = Math.hypot(outX - x0, outY - y0) || 1;
    const [dx, dy] = [(outX - x0) / reach, (outY - y0) / reach];
    trace(pen, [project(from), project(to)], "#aab4c3");
    const write = (text, part, gap) => {
        const half = pen.measureText(text).width / 2;
        const x = x0 + (x1 - x0) * part + dx * (gap + half);
        const y = y0 + (y1 - y0) * part + dy * (gap + 6);
        pen.fillText(text, clamp(x, half + 2, pen.canvas.clientWidth - half - 2), y);
    };
    if (Math.hypot(x1 - x0, y1 - y0) < 12 * ticks.length)
        return;
    for (const tick of ticks)
        write(String(tick), (tick - from[axis]) / (to[axis] - from[axis]), 5);
    pen.fillStyle = "#fff";
    if (axis === 2)
        pen.fillText("gain", Math.max(x1, 16), y1 - 16);
    else
        write(axis === 0 ? "u" : "speed", 0.5, 26);
}
function drawAxes(pen, { low, high }, project) {
    const [floor, top] = [low[2], high[2]];
    const corners = [low[0], high[0]].flatMap((u) => [low[1], high[1]].map((v) => [u, v, 0]));
    const least = (part) => corners.reduce((a, b) => (project(b)[part] < project(a)[part] ? b : a));
    const beyond = (value, i) => (value === low[i] ? value - 1 : value + 1);
    const [u, speed] = least(2);
    const [sideU, sideSpeed] = least(0);
    const speeds = [0, 1, 2, 3].map((i) => low[1] + ((high[1] - low[1]) * i) / 3);
    const edge = (from, to) => [from, to];
    const uEdge = edge([low[0], speed, floor], [high[0], speed, floor]);
    const speedEdge = edge([u, low[1], floor], [u, high[1], floor]);
    const gainEdge = edge([sideU, sideSpeed, floor], [sideU, sideSpeed, top]);
    drawAxis(pen, project, uEdge, 0, [-90, -60, -30, 0, 30, 60, 90], [low[0], beyond(speed, 1), floor]);
    drawAxis(pen, project, speedEdge, 1, speeds, [beyond(u, 0), low[1], floor]);
    drawAxis(pen, project, gainEdge, 2, [-top, 0, top], [beyond(sideU, 0), beyond(sideSpeed, 1), floor]);
}
function placeOf({ u, speed, gain, hasWish }, { low, high }) {
    const before = Math.round((speed - gain) * 10) / 10;
    if (!hasWish || Math.abs(u) > high[0] || before < low[1] || before > high[1])
        return undefined;
    return [u, before, clamp(gain, low[2], high[2])];
}
function drawPath(pen, frames, pixels) {
    const style = getComputedStyle(pen.canvas);
    for (const [i, frame] of frames.entries()) {
        const [before, pixel] = [pixels[i - 1], pixels[i]];
        if (!pixel)
            continue;
        const colour = style.getPropertyValue(frame.onGround ? "--ground" : "--air");
        const leaps = Math.abs(frame.u - (frames[i - 1]?.u ?? 0)) > 30;
        pen.globalAlpha = leaps ? 0.3 : 1;
        pen.lineWidth = leaps ? 1 : 1.5;
        trace(pen, [before ?? pixel, pixel], colour);
        pen.globalAlpha = 1;
        pen.beginPath();
        pen.arc(pixel[0], pixel[1], 2.2, 0, 2 * Math.PI);
        pen.fill();
    }
}
function startSurface(holder, clock) {
    const canvas = find(holder, "canvas");
    const bead = find(holder, ".bead");
    const pen = present(canvas.getContext("2d"));
    const surface = readSurface(holder.dataset);
    const places = clock.frames.map((frame) => placeOf(frame, surface));
    let [yaw, tilt] = [-0.35, 0.6];
    let pixels = [];
    function moveBead() {
        const pixel = pixels[clock.index];
        bead.hidden = !pixel;
        if (pixel)
            bead.style.translate = `${pixel[0]}px ${pixel[1]}px`;
    }
    function turn(right, down) {
        yaw += right;
        tilt = clamp(tilt + down, 0, Math.PI / 2);
        canvas.width = canvas.clientWidth * devicePixelRatio;
        canvas.height = canvas.clientHeight * devicePixelRatio;
        pen.scale(devicePixelRatio, devicePixelRatio);
        pen.font = "12px system-ui, sans-serif";
        pen.textAlign = "center";
        pen.textBaseline = "middle";
        pen.lineJoin = "round";
        const project = projectionOf(surface, canvas, yaw, tilt);
        pixels = places.map((place) => place && project(place));
        drawTiles(pen, surface, project);
        drawAxes(pen, surface, project);
        drawPath(pen, clock.frames, pixels);
        moveBead();
    }
    const turns = {
        ArrowLeft: [-0.1, 0],
        ArrowRight: [0.1, 0],
        ArrowUp: [0, -0.1],
        ArrowDown: [0, 0.1],
    };
    canvas.addEventListener("keydown", (event) => {
        const step = turns[event.key];
        if (!step)
            return;
        event.preventDefault();
        turn(...step);
    });
    onDrag(canvas, (to, from) => turn((to.x - from.x) / 150, (to.y - from.y) / 150));
    new ResizeObserver(() => turn(0, 0)).observe(canvas);
    clock.painters.push(moveBead);
}
function startNeedle(needle, clock) {
    const first = Number(needle.dataset.first);
    const count = Number(needle.dataset.end) - first;
    onDrag(needle, ({ offsetX }) => {
        clock.set(first + clamp(Math.floor((count * offsetX) / needle.clientWidth), 0, count - 1));
    });
    clock.painters.push(() => {
        const part = (clock.index - first + 0.5) / count;
        needle.classList.toggle("within", part > 0 && part < 1);
        needle.style.setProperty("--at", `${100 * part}%`);
    });
}
function startControls(controls, clock, first, msec) {
    const button = find(controls, "button");
    const scrubber = find(controls, "input");
    const pace = find(controls, "select");
    let request = 0;
    function playFrom(before) {
        request = requestAnimationFrame((now) => {
            if (!clock.playing)
                return;
            const passed = Math.min(now - (before ?? now), 250);
            clock.set(clock.position + (passed * Number(pace.value)) / msec, true);
            playFrom(now);
        });
    }
    button.addEventListener("click", () => {
        cancelAnimationFrame(request);
        if (clock.playing)
            return clock.set(clock.index);
        clock.set(clock.index < clock.frames.length - 1 ? clock.index : 0, true);
        playFrom();
    });
    scrubber.addEventListener("input", () => clock.set(scrubber.valueAsNumber));
    clock.painters.push(() => {
        const label = `frame ${first + clock.index}`;
        button.textContent = clock.playing ? "Pause" : "Play";
        button.ariaLabel = `${button.textContent} the jump`;
        scrubber.valueAsNumber = clock.index;
        scrubber.ariaValueText = find(controls, ".count").textContent = label;
    });
    controls.hidden = false;
}
function startJump(jump) {
    const stage = find(jump, ".stage");
    const rows = JSON.parse(present(stage.dataset.frames));
    const clock = new Clock(rows.map(readFrame));
    const { first, takeoff, msec } = stage.dataset;
    startStage(stage, clock);
    startSurface(find(jump, ".surface"), clock);
    startControls(find(jump, ".controls"), clock, Number(first), Number(msec));
    for (const needle of jump.querySelectorAll(".needle"))
        startNeedle(needle, clock);
    for (const link of jump.querySelectorAll("[data-frame]")) {
        const index = Number(link.dataset.frame);
        link.addEventListener("click", () => clock.set(index));
        clock.painters.push(() => link.classList.toggle("now", index === clock.index));
    }
    jump.classList.add("started");
    clock.set(Number(takeoff));
}
document.querySelectorAll(".jump:not(.started)").forEach(startJump);
export {};
