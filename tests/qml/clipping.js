// Finds text that a player could not read whole.

const slack = 1.5; // pixels of rounding

// Where the letters are, which may be less or more than the item.
function inkOf(text) {
    const spareWidth = text.width - text.leftPadding - text.rightPadding - text.contentWidth;
    const spareHeight = text.height - text.topPadding - text.bottomPadding - text.contentHeight;
    const across = { [Text.AlignRight]: 1, [Text.AlignHCenter]: 0.5 }[text.effectiveHorizontalAlignment] ?? 0;
    const down = { [Text.AlignBottom]: 1, [Text.AlignVCenter]: 0.5 }[text.verticalAlignment] ?? 0;
    // A line is taller than its letters, by much in some scripts.
    const leading = Math.max(0, text.contentHeight / text.lineCount - text.font.pixelSize) / 2;
    return Qt.rect(text.leftPadding + across * spareWidth, text.topPadding + down * spareHeight + leading,
                   text.contentWidth, text.contentHeight - 2 * leading);
}

// The frame that `text` sticks out of, if any. Scrolling along a side makes that side endless.
function brokenFrame(text, isFrame) {
    let scrollsDown = false;
    let scrollsAcross = false;
    const ownInk = inkOf(text);
    for (let frame = text; frame; frame = frame.parent) {
        if (frame !== text && !isFrame(frame)) {
            continue;
        }
        const ink = text.mapToItem(frame, ownInk);
        const scrolls = frame instanceof Flickable;
        const width = scrolls ? Math.max(frame.width, frame.contentWidth) : frame.width;
        scrollsDown = scrollsDown || scrolls && frame.contentHeight > frame.height;
        scrollsAcross = scrollsAcross || width > frame.width;
        // A line's last letter may lean out of its own item, which cuts nothing off.
        const leeway = frame === text ? Math.max(slack, text.font.pixelSize / 10) : slack;
        if (!scrollsAcross && (ink.left < -leeway || ink.right > frame.width + leeway)
                || !scrollsDown && (ink.top < -slack || ink.bottom > frame.height + slack)) {
            return frame;
        }
    }
    return null;
}

// The part of its ink that is not scrolled out of sight, in the window.
function seenPart(text) {
    let { left, top, right, bottom } = text.mapToItem(null, inkOf(text));
    for (let frame = text.parent; frame; frame = frame.parent) {
        if (frame.clip) {
            const edge = frame.mapToItem(null, 0, 0, frame.width, frame.height);
            [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
            [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
        }
    }
    return { left, top, right, bottom };
}

// `layerOf` tells apart what is meant to lie over other things, such as a dialog.
function faults(texts, isFrame, layerOf) {
    const found = [];
    const seen = texts.map(text => Object.assign(seenPart(text), { layer: layerOf(text) }));
    texts.forEach((text, index) => {
        const frame = brokenFrame(text, isFrame);
        if (text.truncated) {
            found.push(`"${text.text}" is cut short`);
        } else if (frame) {
            found.push(`"${text.text}" sticks out of ${frame}`);
        }
        const a = seen[index];
        const other = seen.findIndex((b, before) => before < index && a.layer === b.layer
            && Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack);
        if (other >= 0) {
            found.push(`"${text.text}" runs into "${texts[other].text}"`);
        }
    });
    return found;
}
