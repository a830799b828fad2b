import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../views/controls/buttons.js';
import type { Excerpt, ExcerptPlayer } from './excerpt-player.js';

interface ExcerptButtonProps {
  player: ExcerptPlayer;
  excerpt: Excerpt;
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** Plays `excerpt`, or stops it while it plays. */
export function ExcerptButton({ player, excerpt, ...props }: ExcerptButtonProps): VNode {
  const isPlaying = player.excerpt.value?.id === excerpt.id;
  return (
    <Button
      {...props}
      icon={isPlaying ? 'stop' : 'play'}
      isPressed={isPlaying}
      onClick={() => player.toggle(excerpt)}
    />
  );
}
