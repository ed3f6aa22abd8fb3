/**
 * @generated SignedSource<<bc7ef88eb362dd52aa15953c424987d9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AppDocumentSaveInput = {
  appDocumentCategoryId: string;
  content: string;
  id?: string | null | undefined;
  isDraft?: boolean | null | undefined;
  isRequired?: boolean | null | undefined;
  name: string;
  versionId?: string | null | undefined;
};
export type DocumentFormMutation$variables = {
  input: AppDocumentSaveInput;
};
export type DocumentFormMutation$data = {
  readonly appDocumentSave: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type DocumentFormMutation = {
  response: DocumentFormMutation$data;
  variables: DocumentFormMutation$variables;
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
    "concreteType": "AppDocumentPayload",
    "kind": "LinkedField",
    "name": "appDocumentSave",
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
    "name": "DocumentFormMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DocumentFormMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "79d7e909a91365797896f6fc810e913d",
    "id": null,
    "metadata": {},
    "name": "DocumentFormMutation",
    "operationKind": "mutation",
    "text": "mutation DocumentFormMutation(\n  $input: AppDocumentSaveInput!\n) {\n  appDocumentSave(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "762062902b84d02a6a68caf3d9f2a3ae";

export default node;
