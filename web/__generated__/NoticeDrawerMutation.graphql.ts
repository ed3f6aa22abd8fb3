/**
 * @generated SignedSource<<c5d5a29c3b106267fff25215a54532de>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type MailStatus = "FAILED" | "HELD" | "QUEUED" | "SENT";
export type TakedownParty = "HOST" | "REGISTRAR";
export type TakedownNoticeSendInput = {
  body: string;
  id: string;
  party: TakedownParty;
  recipient: string;
  subject: string;
};
export type NoticeDrawerMutation$variables = {
  input: TakedownNoticeSendInput;
};
export type NoticeDrawerMutation$data = {
  readonly takedownNoticeSend: {
    readonly notice: {
      readonly status: MailStatus;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type NoticeDrawerMutation = {
  response: NoticeDrawerMutation$data;
  variables: NoticeDrawerMutation$variables;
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
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v3 = {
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "NoticeDrawerMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownNoticePayload",
        "kind": "LinkedField",
        "name": "takedownNoticeSend",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "TakedownNotice",
            "kind": "LinkedField",
            "name": "notice",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NoticeDrawerMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownNoticePayload",
        "kind": "LinkedField",
        "name": "takedownNoticeSend",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "TakedownNotice",
            "kind": "LinkedField",
            "name": "notice",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "bc2d6131c92b82191958f39669bbada8",
    "id": null,
    "metadata": {},
    "name": "NoticeDrawerMutation",
    "operationKind": "mutation",
    "text": "mutation NoticeDrawerMutation(\n  $input: TakedownNoticeSendInput!\n) {\n  takedownNoticeSend(input: $input) {\n    notice {\n      status\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fc425c9d87da2b5dc98a3cdc30bdfa2c";

export default node;
