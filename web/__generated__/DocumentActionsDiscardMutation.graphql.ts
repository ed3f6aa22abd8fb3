/**
 * @generated SignedSource<<dbe76bf028220dc8b796834865fd52c5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AppDocumentInput = {
  id: string;
};
export type DocumentActionsDiscardMutation$variables = {
  input: AppDocumentInput;
};
export type DocumentActionsDiscardMutation$data = {
  readonly appDocumentDraftDiscard: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type DocumentActionsDiscardMutation = {
  response: DocumentActionsDiscardMutation$data;
  variables: DocumentActionsDiscardMutation$variables;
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
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "appDocumentDraftDiscard",
    "plural": false,
    "selections": [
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
    "name": "DocumentActionsDiscardMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DocumentActionsDiscardMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "78858b2a9a5ed602bf7bf34cb2fe7f40",
    "id": null,
    "metadata": {},
    "name": "DocumentActionsDiscardMutation",
    "operationKind": "mutation",
    "text": "mutation DocumentActionsDiscardMutation(\n  $input: AppDocumentInput!\n) {\n  appDocumentDraftDiscard(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "6faac567d5aa235d55c786008faf1b6f";

export default node;
