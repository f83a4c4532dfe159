import { Download, RotateCcw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../engine/wording';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Button, EmptyState } from '../ui';
import { downloadDocuments } from '../workspace/documents';

interface Props {
  /** Shown in place of the usual apology. */
  fallback?: ReactNode;
  children: ReactNode;
}

interface State {
  failure: string | undefined;
}

/** Confines a crash to one panel. The text lives in the store, outside React, and goes on being saved. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failure: undefined };
  private unsubscribe?: () => void;

  static getDerivedStateFromError(failure: unknown): State {
    return { failure: messageOf(failure) };
  }

  override componentDidMount(): void {
    // The crash may be down to one document, or to 3D on a machine without it.
    this.unsubscribe = useStudio.subscribe((state, before) => {
      const hasMovedOn = (['level', 'recipe', 'openKey', 'view'] as const).some(
        (name) => state[name] !== before[name],
      );
      if (hasMovedOn && this.state.failure !== undefined && !this.props.fallback) this.retry();
    });
  }

  override componentWillUnmount(): void {
    this.unsubscribe?.();
  }

  private readonly retry = (): void => this.setState({ failure: undefined });

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return this.props.children;
    return (
      this.props.fallback ?? (
        <EmptyState
          role="alert"
          icon={TriangleAlert}
          title={strings.crash.title}
          help={`${strings.crash.help}\n${failure}`}
        >
          <Button icon={RotateCcw} onPress={this.retry}>
            {strings.crash.retry}
          </Button>
          <Button icon={Download} onPress={() => downloadDocuments([useStudio.getState().openKey])}>
            {strings.commands.download}
          </Button>
        </EmptyState>
      )
    );
  }
}
