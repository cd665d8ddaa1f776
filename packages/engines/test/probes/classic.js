order.push(`classic:${document.currentScript.getAttribute('src')}`);
