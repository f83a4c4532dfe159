import { TriangleAlert } from 'lucide-react';
import { useLayoutEffect, type ReactNode, type RefObject } from 'react';
import { strings } from '../strings';

interface PictureProps {
  host: RefObject<HTMLDivElement | null>;
  /** The size of the texture on show, and the recipe that it is of, once there is one. */
  size: number | undefined;
  recipe: object | undefined;
  failure: string | undefined;
  children?: ReactNode;
}

/** Where a view draws. It says when its picture is not the latest. Benchmarks count `data-shown`. */
export function Picture({ host, size, recipe, failure, children }: PictureProps): ReactNode {
  useLayoutEffect(() => {
    const { dataset } = host.current!;
    dataset.shown = String(Number(dataset.shown ?? 0) + (recipe ? 1 : 0));
  }, [host, recipe, size]);
  return (
    <>
      <div
        ref={host}
        className="recipe-picture"
        data-size={size}
        data-failed={failure !== undefined || undefined}
        aria-busy={size === undefined && failure === undefined}
      >
        {children}
      </div>
      {failure !== undefined && (
        <p className="recipe-failure" role="status">
          <TriangleAlert size={14} aria-hidden />
          {strings.failed(failure)}
        </p>
      )}
    </>
  );
}
