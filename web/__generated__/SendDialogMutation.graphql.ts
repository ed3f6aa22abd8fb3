/**
 * @generated SignedSource<<97f22f106d9e746aee7d66967fcb4004>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReportSendInput = {
  id: string;
  recipients: ReadonlyArray<string>;
};
export type SendDialogMutation$variables = {
  input: ReportSendInput;
};
export type SendDialogMutation$data = {
  readonly reportSend: {
    readonly isAttached: boolean | null | undefined;
    readonly leftOutCount: number | null | undefined;
    readonly queuedCount: number | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type SendDialogMutation = {
  response: SendDialogMutation$data;
  variables: SendDialogMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "ReportSendPayload",
    "kind": "LinkedField",
    "name": "reportSend",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "queuedCount",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "leftOutCount",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "isAttached",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SendDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SendDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "ea4b014643501196d005c6d8d24ad9c5",
    "id": null,
    "metadata": {},
    "name": "SendDialogMutation",
    "operationKind": "mutation",
    "text": "mutation SendDialogMutation(\n  $input: ReportSendInput!\n) {\n  reportSend(input: $input) {\n    queuedCount\n    leftOutCount\n    isAttached\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "79e0b3746fa69d1bb5cafbaaa5c1392f";

export default node;
