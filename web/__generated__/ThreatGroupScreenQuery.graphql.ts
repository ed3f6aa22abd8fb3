/**
 * @generated SignedSource<<a36cc00cd987b8cabf57d294a9caa82c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type FeedKey = "ATTACK" | "CVE_LIST" | "EPSS" | "HIBP_BREACHES" | "KEV" | "MISP" | "NVD" | "RANSOMWARE_LIVE" | "THREATFOX" | "URLHAUS";
export type ThreatGroupScreenQuery$variables = {
  companyUuid?: string | null | undefined;
  organisationUuid?: string | null | undefined;
  uuid: string;
  withWorkspace: boolean;
};
export type ThreatGroupScreenQuery$data = {
  readonly indicators: {
    readonly nodes: ReadonlyArray<{
      readonly feed: FeedKey;
      readonly " $fragmentSpreads": FragmentRefs<"IndicatorTable_indicators">;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly leakPosts: {
    readonly nodes: ReadonlyArray<{
      readonly " $fragmentSpreads": FragmentRefs<"LeakPostTable_posts">;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly malwareFamilies: {
    readonly nodes: ReadonlyArray<{
      readonly name: string;
      readonly uuid: string;
    }>;
  } | null | undefined;
  readonly techniques: {
    readonly nodes: ReadonlyArray<{
      readonly name: string;
      readonly tactics: ReadonlyArray<string>;
      readonly uuid: string;
    }>;
  } | null | undefined;
  readonly threatGroup: {
    readonly aliases: ReadonlyArray<string>;
    readonly attackId: string | null | undefined;
    readonly country: string | null | undefined;
    readonly description: string;
    readonly feeds: ReadonlyArray<FeedKey>;
    readonly isDemo: boolean;
    readonly leakSites: ReadonlyArray<string>;
    readonly links: ReadonlyArray<string>;
    readonly name: string;
    readonly sectors: ReadonlyArray<string>;
    readonly uuid: string;
  } | null | undefined;
  readonly workspace_query?: {
    readonly " $fragmentSpreads": FragmentRefs<"workspace_query">;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"useFeeds_query">;
};
export type ThreatGroupScreenQuery = {
  response: ThreatGroupScreenQuery$data;
  variables: ThreatGroupScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "companyUuid"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "organisationUuid"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "uuid"
},
v3 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "withWorkspace"
},
v4 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "uuid"
  }
],
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v7 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "attackId",
  "storageKey": null
},
v8 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "aliases",
  "storageKey": null
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "description",
  "storageKey": null
},
v10 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "country",
  "storageKey": null
},
v11 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "sectors",
  "storageKey": null
},
v12 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "links",
  "storageKey": null
},
v13 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "leakSites",
  "storageKey": null
},
v14 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "feeds",
  "storageKey": null
},
v15 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isDemo",
  "storageKey": null
},
v16 = {
  "fields": [
    {
      "kind": "Variable",
      "name": "groupUuid",
      "variableName": "uuid"
    }
  ],
  "kind": "ObjectValue",
  "name": "filter"
},
v17 = [
  (v16/*:: as any*/),
  {
    "kind": "Literal",
    "name": "first",
    "value": 500
  },
  {
    "kind": "Literal",
    "name": "sort",
    "value": {
      "key": "NAME"
    }
  }
],
v18 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tactics",
  "storageKey": null
},
v19 = [
  (v16/*:: as any*/),
  {
    "kind": "Literal",
    "name": "first",
    "value": 5
  }
],
v20 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v21 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "feed",
  "storageKey": null
},
v22 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v23 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMaster",
  "storageKey": null
},
v24 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPendingTerms",
  "storageKey": null
},
v25 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tier",
  "storageKey": null
},
v26 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "solid",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "contrast",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "text",
    "storageKey": null
  }
],
v27 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "light",
    "plural": false,
    "selections": (v26/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "dark",
    "plural": false,
    "selections": (v26/*:: as any*/),
    "storageKey": null
  }
],
v28 = {
  "alias": null,
  "args": null,
  "concreteType": "Organisation",
  "kind": "LinkedField",
  "name": "organisation",
  "plural": false,
  "selections": [
    (v6/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Theme",
      "kind": "LinkedField",
      "name": "theme",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "primary",
          "plural": false,
          "selections": (v27/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "secondary",
          "plural": false,
          "selections": (v27/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoDark",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoLight",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "badge",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    (v22/*:: as any*/)
  ],
  "storageKey": null
},
v29 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
},
v30 = [
  (v5/*:: as any*/),
  (v6/*:: as any*/),
  (v22/*:: as any*/)
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "ThreatGroupScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "fragment": {
              "kind": "InlineFragment",
              "selections": [
                {
                  "args": null,
                  "kind": "FragmentSpread",
                  "name": "workspace_query"
                }
              ],
              "type": "Query",
              "abstractKey": null
            },
            "kind": "AliasedInlineFragmentSpread",
            "name": "workspace_query"
          }
        ]
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "useFeeds_query"
      },
      {
        "alias": null,
        "args": (v4/*:: as any*/),
        "concreteType": "ThreatGroup",
        "kind": "LinkedField",
        "name": "threatGroup",
        "plural": false,
        "selections": [
          (v5/*:: as any*/),
          (v6/*:: as any*/),
          (v7/*:: as any*/),
          (v8/*:: as any*/),
          (v9/*:: as any*/),
          (v10/*:: as any*/),
          (v11/*:: as any*/),
          (v12/*:: as any*/),
          (v13/*:: as any*/),
          (v14/*:: as any*/),
          (v15/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v17/*:: as any*/),
        "concreteType": "MalwareConnection",
        "kind": "LinkedField",
        "name": "malwareFamilies",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Malware",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v5/*:: as any*/),
              (v6/*:: as any*/)
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v17/*:: as any*/),
        "concreteType": "TechniqueConnection",
        "kind": "LinkedField",
        "name": "techniques",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Technique",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v5/*:: as any*/),
              (v6/*:: as any*/),
              (v18/*:: as any*/)
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v19/*:: as any*/),
        "concreteType": "LeakPostConnection",
        "kind": "LinkedField",
        "name": "leakPosts",
        "plural": false,
        "selections": [
          (v20/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "LeakPost",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "LeakPostTable_posts"
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v19/*:: as any*/),
        "concreteType": "IndicatorConnection",
        "kind": "LinkedField",
        "name": "indicators",
        "plural": false,
        "selections": [
          (v20/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "Indicator",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v21/*:: as any*/),
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "IndicatorTable_indicators"
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v3/*:: as any*/),
      (v2/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "ThreatGroupScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v22/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "userId",
                "storageKey": null
              },
              (v5/*:: as any*/),
              (v6/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "email",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isAdmin",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isCustomer",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "roles",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "permissions",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "vipPersonUuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isPasswordChangeRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaEnabled",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isSingleSignOn",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isImpersonating",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "avatarUrl",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadNotificationCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadReleaseNoteCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "openSupportRequestCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v22/*:: as any*/),
                  (v5/*:: as any*/),
                  (v6/*:: as any*/),
                  (v23/*:: as any*/),
                  (v24/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v25/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  (v28/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Variable",
                "name": "companyUuid",
                "variableName": "companyUuid"
              },
              {
                "kind": "Variable",
                "name": "organisationUuid",
                "variableName": "organisationUuid"
              }
            ],
            "concreteType": "Workspace",
            "kind": "LinkedField",
            "name": "workspace",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v22/*:: as any*/),
                  (v5/*:: as any*/),
                  (v6/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isActive",
                    "storageKey": null
                  },
                  (v23/*:: as any*/),
                  (v24/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "hasDataAccess",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ThreatScore",
                    "kind": "LinkedField",
                    "name": "threatScore",
                    "plural": false,
                    "selections": [
                      (v29/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v25/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "expiresAt",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "isExpired",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "needsAdmin",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "accessRequestedAt",
                    "storageKey": null
                  },
                  (v28/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ScopeProfile",
                    "kind": "LinkedField",
                    "name": "scopeProfile",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "ScopeStep",
                        "kind": "LinkedField",
                        "name": "steps",
                        "plural": true,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "isDone",
                            "storageKey": null
                          }
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Organisation",
                "kind": "LinkedField",
                "name": "organisation",
                "plural": false,
                "selections": [
                  (v22/*:: as any*/),
                  (v5/*:: as any*/),
                  (v6/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ]
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "Feed",
        "kind": "LinkedField",
        "name": "feeds",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "key",
            "storageKey": null
          },
          (v6/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "attribution",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "attributionUrl",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isEnabled",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isFailing",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "entryCount",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "loadedAt",
            "storageKey": null
          },
          (v22/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v4/*:: as any*/),
        "concreteType": "ThreatGroup",
        "kind": "LinkedField",
        "name": "threatGroup",
        "plural": false,
        "selections": [
          (v5/*:: as any*/),
          (v6/*:: as any*/),
          (v7/*:: as any*/),
          (v8/*:: as any*/),
          (v9/*:: as any*/),
          (v10/*:: as any*/),
          (v11/*:: as any*/),
          (v12/*:: as any*/),
          (v13/*:: as any*/),
          (v14/*:: as any*/),
          (v15/*:: as any*/),
          (v22/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v17/*:: as any*/),
        "concreteType": "MalwareConnection",
        "kind": "LinkedField",
        "name": "malwareFamilies",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Malware",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v30/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v17/*:: as any*/),
        "concreteType": "TechniqueConnection",
        "kind": "LinkedField",
        "name": "techniques",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Technique",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v5/*:: as any*/),
              (v6/*:: as any*/),
              (v18/*:: as any*/),
              (v22/*:: as any*/)
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v19/*:: as any*/),
        "concreteType": "LeakPostConnection",
        "kind": "LinkedField",
        "name": "leakPosts",
        "plural": false,
        "selections": [
          (v20/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "LeakPost",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v22/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "victim",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "groupName",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "domain",
                "storageKey": null
              },
              (v10/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "sector",
                "storageKey": null
              },
              (v9/*:: as any*/),
              (v15/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "discoveredAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "ThreatGroup",
                "kind": "LinkedField",
                "name": "group",
                "plural": false,
                "selections": (v30/*:: as any*/),
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v19/*:: as any*/),
        "concreteType": "IndicatorConnection",
        "kind": "LinkedField",
        "name": "indicators",
        "plural": false,
        "selections": [
          (v20/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "Indicator",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v21/*:: as any*/),
              (v22/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "kind",
                "storageKey": null
              },
              (v29/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "threat",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "tags",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "firstSeenAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Malware",
                "kind": "LinkedField",
                "name": "malware",
                "plural": false,
                "selections": (v30/*:: as any*/),
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "b9c5a846a9268b7f68c029e9c86a2291",
    "id": null,
    "metadata": {},
    "name": "ThreatGroupScreenQuery",
    "operationKind": "query",
    "text": "query ThreatGroupScreenQuery(\n  $companyUuid: UUID\n  $organisationUuid: UUID\n  $withWorkspace: Boolean!\n  $uuid: UUID!\n) {\n  ...workspace_query @include(if: $withWorkspace)\n  ...useFeeds_query\n  threatGroup(uuid: $uuid) {\n    uuid\n    name\n    attackId\n    aliases\n    description\n    country\n    sectors\n    links\n    leakSites\n    feeds\n    isDemo\n    id\n  }\n  malwareFamilies(filter: {groupUuid: $uuid}, sort: {key: NAME}, first: 500) {\n    nodes {\n      uuid\n      name\n      id\n    }\n  }\n  techniques(filter: {groupUuid: $uuid}, sort: {key: NAME}, first: 500) {\n    nodes {\n      uuid\n      name\n      tactics\n      id\n    }\n  }\n  leakPosts(filter: {groupUuid: $uuid}, first: 5) {\n    totalCount\n    nodes {\n      ...LeakPostTable_posts\n      id\n    }\n  }\n  indicators(filter: {groupUuid: $uuid}, first: 5) {\n    totalCount\n    nodes {\n      feed\n      ...IndicatorTable_indicators\n      id\n    }\n  }\n}\n\nfragment IndicatorTable_indicators on Indicator {\n  id\n  kind\n  value\n  threat\n  tags\n  firstSeenAt\n  malware {\n    uuid\n    name\n    id\n  }\n}\n\nfragment LeakPostTable_posts on LeakPost {\n  id\n  victim\n  groupName\n  domain\n  country\n  sector\n  description\n  isDemo\n  discoveredAt\n  group {\n    uuid\n    name\n    id\n  }\n}\n\nfragment SetupProgress_company on Company {\n  scopeProfile {\n    steps {\n      isDone\n    }\n  }\n}\n\nfragment theme_theme on Theme {\n  primary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  secondary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  logoDark\n  logoLight\n  badge\n}\n\nfragment useFeeds_query on Query {\n  feeds {\n    key\n    name\n    attribution\n    attributionUrl\n    isEnabled\n    isFailing\n    entryCount\n    loadedAt\n    id\n  }\n}\n\nfragment useShellBrand_organisation on Organisation {\n  name\n  theme {\n    ...theme_theme\n  }\n}\n\nfragment workspace_query on Query {\n  viewer {\n    id\n    userId\n    uuid\n    name\n    email\n    isAdmin\n    isCustomer\n    roles\n    permissions\n    vipPersonUuid\n    isPasswordChangeRequired\n    isMfaRequired\n    isMfaEnabled\n    isSingleSignOn\n    isImpersonating\n    avatarUrl\n    unreadNotificationCount\n    unreadReleaseNoteCount\n    openSupportRequestCount\n    company {\n      id\n      uuid\n      name\n      isMaster\n      hasPendingTerms\n      licence {\n        tier\n      }\n      organisation {\n        ...useShellBrand_organisation\n        id\n      }\n    }\n  }\n  workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {\n    company {\n      id\n      uuid\n      name\n      isActive\n      isMaster\n      hasPendingTerms\n      hasDataAccess\n      threatScore {\n        value\n      }\n      licence {\n        tier\n        expiresAt\n        isExpired\n      }\n      needsAdmin\n      accessRequestedAt\n      organisation {\n        name\n        ...useShellBrand_organisation\n        id\n      }\n      ...SetupProgress_company\n    }\n    organisation {\n      id\n      uuid\n      name\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "5252524b34a19d1a168643455fe1175b";

export default node;
